import { unzipSync, zipSync } from "fflate";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkRelease, releaseManifest } from "../../tools/build/release.ts";
import { scratch } from "./scratch.js";

test("the manifest's address stays the same from one version to the next, and each names its own zip", () => {
  const [first, second] = ["1.0.0", "1.1.0"].map((version) =>
    releaseManifest({ version }, " https://GitHub.com/owner/name.git/ "),
  );
  expect([first.manifest, second.manifest]).toEqual(
    Array(2).fill("https://github.com/owner/name/releases/latest/download/system.json"),
  );
  expect(second.download).toBe("https://github.com/owner/name/releases/download/v1.1.0/magical-heroines.zip");
  expect(releaseManifest({ version: "2.0.0" }, "https://example.org/mh")).toMatchObject({
    manifest: "https://example.org/mh/system.json",
    download: "https://example.org/mh/v2.0.0/magical-heroines.zip",
  });
  for (const url of ["https://www.github.com/owner/name", "https://github.com/owner/name/tree/main", first.manifest])
    expect(releaseManifest({ version: "1.0.0" }, url)).toEqual(first);
  expect(releaseManifest({ version: "1" }, "https://example.org/mh/system.json").manifest).toBe(
    "https://example.org/mh/system.json",
  );
  for (const url of ["https://github.com/owner", "example.org", "file:///tmp", "https://example.org/?a=1"])
    expect(() => releaseManifest({ version: "1" }, url)).toThrow("--url takes");
});

test("the zip holds the manifest beside it and no preview, and one that lacks a pack or a picture is refused", async () => {
  const out = scratch();
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--import", "tsx", "tools/package.ts", "--url", "https://example.org/mh", "--out", out],
    { encoding: "utf8" },
  );
  expect([status, stderr]).toEqual([0, ""]);
  const files = unzipSync(readFileSync(join(out, "magical-heroines.zip")));
  expect(Buffer.from(files["system.json"]).toString()).toBe(readFileSync(join(out, "system.json"), "utf8"));
  expect(Object.keys(files).filter((path) => /preview|index\.html/.test(path))).toEqual([]);
  const without = (part) =>
    zipSync(Object.fromEntries(Object.entries(files).filter(([path]) => !path.includes(part))), { level: 0 });
  await expect(checkRelease(without("packs/core-rules"))).rejects.toThrow("lacks packs/core-rules");
  await expect(checkRelease(without("gloomling.svg"))).rejects.toThrow("gloomling.svg, which the zip lacks");
});
