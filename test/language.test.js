import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const flatten = (value, path) =>
  typeof value === "string"
    ? [path]
    : Object.entries(value).flatMap(([key, each]) => flatten(each, path ? `${path}.${key}` : key));
const keys = flatten(JSON.parse(readFileSync("dist/lang/en.json", "utf8")), "");

const sources = ["src", "templates"].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.(ts|hbs)$/.test(name))
    .map((name) => `${folder}/${name}`),
);
const code = [...sources, "system.json"].map((path) => readFileSync(path, "utf8")).join("\n");

test("every key that the code names is a phrase, or a group of them", () => {
  const named = [...code.matchAll(/["'`](MH(?:\.\w+)+)/g)].map(([, key]) => key);
  expect(named.length).toBeGreaterThan(100);
  expect(named.filter((key) => !keys.some((each) => each === key || each.startsWith(`${key}.`)))).toEqual([]);
});

test("every declared type has a name", () => {
  const { documentTypes } = JSON.parse(readFileSync("system.json", "utf8"));
  const wanted = Object.entries(documentTypes).flatMap(([name, types]) =>
    Object.keys(types).map((type) => `TYPES.${name}.${type}`),
  );
  expect(keys).toEqual(expect.arrayContaining(wanted));
});

test("every reason that a game's rules give is a phrase", () => {
  const prefixes = (path) => ({
    cannot: "MH.No",
    no: `MH.${path.split("/")[2]?.replace(/^./, (first) => first.toUpperCase())}.No`,
    refusal: "MH.Crisis.Career.No",
  });
  const named = sources.flatMap((path) =>
    [
      ...readFileSync(path, "utf8").matchAll(/\b(cannot|no|refusal)\((?:[^",{;]*(?:"\w+" )?\? "(\w+)" : )?"(\w+)"/g),
    ].flatMap(([, helper, ...reasons]) =>
      reasons.filter(Boolean).map((reason) => `${prefixes(path)[helper]}.${reason}`),
    ),
  );
  expect(named.length).toBeGreaterThan(100);
  expect(named.filter((key) => !keys.includes(key))).toEqual([]);
});
