import { cruise } from "dependency-cruiser";
import { Linter } from "eslint";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import layers from "../../.dependency-cruiser.js";
import config from "../../eslint.config.js";
import { scratch } from "./scratch.js";

// The project's own blocks for src/, on plain JavaScript so that no type checker has to start.
const blocks = config
  .filter(({ rules }) => rules?.["no-restricted-globals"])
  .map((block) => ({ ...block, files: block.files.map((glob) => `${glob}/*.js`) }));
const rulesBroken = (file, code) => new Linter().verify(code, blocks, resolve("src", file)).map(({ ruleId }) => ruleId);

test.each([
  ["games/crisis/rules/a.js", "game.user", "no-restricted-globals"],
  ["engine/a.js", "document.body", "no-restricted-globals"],
  ["games/crisis/ai/a.js", "Math.random()", "no-restricted-properties"],
  ["foundry/a.js", "mergeObject(a, b)", "no-restricted-globals"],
  ["foundry/a.js", "roll.toMessage({}, { rollMode })", "no-restricted-syntax"],
  ["foundry/a.js", "actor.update({ [`system.-=${key}`]: null })", "no-restricted-syntax"],
  ["foundry/a.js", "effect.changes", "no-restricted-syntax"],
  ["foundry/a.js", "CONFIG.statusEffects = []", "no-restricted-syntax"],
  ["foundry/a.js", "crypto.randomUUID()", "no-restricted-syntax"],
])("in %s, %s is refused", (file, code, rule) => {
  expect(rulesBroken(file, code)).toContain(rule);
});

/** Each file imports only a type from the next. */
async function layersBroken(...files) {
  const imports = files.slice(1).map((next, index) => {
    const root = "../".repeat(files[index].split("/").length - 1);
    return [files[index], `import type { A } from "${root}${next}";`];
  });
  const baseDir = scratch({ [files.at(-1)]: "", ...Object.fromEntries(imports) });
  const { output } = await cruise(["src"], { ...layers.options, baseDir, validate: true, ruleSet: layers });
  return output.summary.violations.map(({ rule }) => rule.name);
}

test.each([
  [["src/foundry/a.ts", "src/games/crisis/index.ts"], "shared-code-knows-no-game"],
  [["src/games/crisis/a.ts", "src/games/garden/index.ts"], "games-are-apart"],
  [["src/games/crisis/data/a.ts", "src/games/crisis/applications/b.ts"], "data-is-below-actions"],
  [["src/games/crisis/rules/a.ts", "src/foundry/helpers/text.ts"], "pure-code-imports-pure-code"],
  [["src/games/crisis/rules/a.ts", "src/games/crisis/ai/b.ts"], "rules-know-no-bot"],
  [["src/engine/a.ts", "src/foundry/api.ts"], "pure-code-imports-pure-code"],
  [["src/foundry/battle/a.ts", "src/foundry/applications/b.ts"], "applications-are-on-top"],
  [["src/foundry/a.ts", "preview/main.ts"], "src-stands-alone"],
  [["src/engine/a.ts", "src/engine/b.ts", "src/engine/a.ts"], "no-cycles"],
])("the imports %j break %s", async (files, rule) => {
  expect(await layersBroken(...files)).toEqual([rule]);
});

test("imports that go the right way pass", async () => {
  const files = ["games/crisis/applications/a.ts", "foundry/applications/b.ts", "foundry/battle/c.ts", "engine/d.ts"];
  expect(await layersBroken(...files.map((file) => `src/${file}`))).toEqual([]);
});
