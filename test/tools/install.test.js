import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import * as files from "node:fs/promises";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { expect, test, vi } from "vitest";
import { findDataFolder } from "../../tools/cli/data-folder.ts";
import { install } from "../../tools/cli/install.ts";
import { scratch } from "./scratch.js";

vi.mock("node:fs/promises", { spy: true });

const OURS = "Data/systems/magical-heroines";
const command = (...args) => spawnSync(process.execPath, ["build/cli.js", ...args], { encoding: "utf8" });
const tree = (folder) => readdirSync(folder, { recursive: true }).sort();

test("install replaces its own folder whole and touches no other", () => {
  const root = scratch({ [`${OURS}/stale.js`]: "", "Data/systems/other/system.json": "{}" });
  expect(command("install", "--data-path", root)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(join(root, OURS)),
  });
  expect(tree(join(root, OURS))).toEqual(tree("dist"));
  expect(readdirSync(join(root, "Data/systems"))).toEqual(["magical-heroines", "other"]);
  expect(command("install", "--data-path", root).status).toBe(0);
});

test("a pack that Foundry holds open stops the install, with advice", async () => {
  const root = scratch({ [`${OURS}/old.txt`]: "" });
  cpSync("dist/packs", join(root, OURS, "packs"), { recursive: true });
  const foundry = new ClassicLevel(join(root, OURS, "packs/crisis-spells"));
  await foundry.open();
  const result = command("install", "--data-path", root);
  await foundry.close();
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/crisis-spells open\. Close Foundry/) });
  expect(readdirSync(join(root, OURS))).toEqual(["old.txt", "packs"]);
});

test.each([
  ["cp", 0],
  ["rename", 0],
  ["rename", 1],
])("a failure in %s, after %i that worked, leaves the old system", async (step, working) => {
  const root = scratch({ [`${OURS}/old.txt`]: "" });
  const before = tree(root);
  const real = await vi.importActual("node:fs/promises");
  if (working) vi.mocked(files[step]).mockImplementationOnce(real[step]);
  vi.mocked(files[step]).mockRejectedValueOnce(Object.assign(new Error("busy"), { code: "EBUSY" }));
  await expect(install("dist", join(root, "Data"))).rejects.toThrow("Close Foundry");
  expect(tree(root)).toEqual(before);
});

test("a checkout or another system in its place is left alone, and a link is replaced without following it", async () => {
  for (const [file, text, reason] of [
    [".git/HEAD", "", "git checkout"],
    ["system.json", '{"id": "other"}', "another system"],
  ]) {
    await expect(install("dist", join(scratch({ [`${OURS}/${file}`]: text }), "Data"))).rejects.toThrow(reason);
  }
  const root = scratch({ "Data/systems/": "", "work/notes.txt": "mine" });
  symlinkSync(join(root, "work"), join(root, OURS), "junction");
  await install("dist", join(root, "Data"));
  expect([readFileSync(join(root, "work/notes.txt"), "utf8"), existsSync(join(root, OURS, "system.json"))]).toEqual([
    "mine",
    true,
  ]);
});

test("a read-only old copy is named, and left as it was", async () => {
  const root = scratch({ [`${OURS}/lang/en.json`]: "" });
  const before = tree(root);
  // The tests may run as root, whom no permission stops.
  vi.mocked(files.access).mockResolvedValueOnce().mockRejectedValueOnce(new Error("EACCES"));
  await expect(install("dist", join(root, "Data"))).rejects.toThrow(`${join(root, OURS, "lang")} is read-only`);
  expect(tree(root)).toEqual(before);
});

test("an old copy that cannot be deleted is reported as that, and the next install clears it away", async () => {
  const root = scratch({ [`${OURS}/old.txt`]: "" });
  const warn = vi.spyOn(console, "warn").mockImplementationOnce(() => {});
  vi.mocked(files.rm).mockRejectedValueOnce(new Error("EPERM"));
  await install("dist", join(root, "Data"));
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/Could not remove .*\.magical-heroines-.*safe to delete/));
  expect(tree(join(root, OURS))).toEqual(tree("dist"));
  await install("dist", join(root, "Data"));
  expect(readdirSync(join(root, "Data/systems"))).toEqual(["magical-heroines"]);
});

test("an incomplete build is not installed", async () => {
  await expect(install(scratch(), join(scratch({ "Data/": "" }), "Data"))).rejects.toThrow("npm run build");
});

test.each([
  ["win32", "AppData/Local/FoundryVTT"],
  ["darwin", "Library/Application Support/FoundryVTT"],
  ["linux", ".local/share/FoundryVTT"],
  ["linux", "FoundryVTT"],
])("on %s the data folder is found in %s", (platform, folder) => {
  const home = scratch({ [`${folder}/Data/`]: "" });
  expect(findDataFolder(undefined, { platform, home, env: {} })).toBe(join(home, folder, "Data"));
});

test("data that the GM has moved is followed", () => {
  const moved = scratch({ "Data/": "" });
  const home = scratch({
    "FoundryVTT/Data/": "",
    "FoundryVTT/Config/options.json": JSON.stringify({ dataPath: moved }),
  });
  for (const typed of [undefined, "~/FoundryVTT"])
    expect(findDataFolder(typed, { platform: "linux", home, env: {} })).toBe(join(moved, "Data"));
});

test("a container's folder is used as it is, though its options name the path inside the container", () => {
  const root = scratch({ "Data/": "", "Config/options.json": JSON.stringify({ dataPath: "/no/such/data" }) });
  expect(findDataFolder(root)).toBe(join(root, "Data"));
});

test.each(["~/vtt", " ~/vtt/ ", "~/vtt/Data", "~/vtt/Data/systems"])(
  "--data-path %j means the same folder",
  (typed) => {
    const home = scratch({ "vtt/Data/systems/": "" });
    expect(findDataFolder(typed, { platform: "linux", home, env: {} })).toBe(join(home, "vtt/Data"));
  },
);

test("a missing or wrong folder says what to do, and nothing is created", () => {
  const home = scratch();
  expect(() => findDataFolder(undefined, { platform: "darwin", home, env: {} })).toThrow(
    /Application Support.*--data-path/,
  );
  for (const path of [home, join(home, "nowhere"), ""]) {
    expect(command("install", "--data-path", path)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("User Data Path"),
    });
  }
  expect(tree(home)).toEqual([]);
});

test("a mistyped command or port is named", () => {
  expect(command("instal")).toMatchObject({ status: 1, stderr: expect.stringContaining('no command "instal"') });
  expect(command("preview", "--port", "eighty")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not "eighty"'),
  });
});
