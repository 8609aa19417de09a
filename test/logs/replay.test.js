import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { GAMES, logPath, Table } from "./table.js";

test.each(GAMES)("the recorded battles of %s replay with the same dice, changes, cards and refusals", (game) => {
  const battles = JSON.parse(gunzipSync(readFileSync(logPath(game))));
  const differences = battles.flatMap((log, seed) => {
    const table = new Table(game, seed);
    for (const [step, [request, recorded]] of log.entries()) {
      const replayed = table.step(request);
      if (!isDeepStrictEqual(replayed, recorded)) return { seed, step, request, recorded, replayed };
    }
    return [];
  });
  expect(differences.slice(0, 3)).toEqual([]);
  expect(battles.flat().filter(([{ kind }, { state }]) => kind === "undo" && state).length).toBeGreaterThan(200);
});
