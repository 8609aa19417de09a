// Records the battles that replay.test.js checks. Run it only when a rule has been changed on purpose.
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { seeded } from "../../src/engine/odds/random.ts";
import { guess } from "./guess.js";
import * as lineUps from "./line-ups.js";
import { GAMES, logPath, Table } from "./table.js";

const BATTLES = 200;
const STEPS = 50;
/** The share of refused guesses that are kept, so that the reasons are checked too. */
const REFUSALS = 0.02;
/** These are nearly always allowed, and would crowd out the rest. */
const EASY =
  /^(\w+Turn|\w+Round|tidy|split|surround|harm|changeMode|scenery|endScene|declare|override|place|undo|flee)$/;

function battle(game, seed) {
  const table = new Table(game, seed);
  const random = seeded(seed, 3);
  const log = [];
  for (let played = 0; played < STEPS;) {
    const request = guess(table, lineUps[game], random);
    if (EASY.test(request.kind) && random() < (/^(endTurn|undo)$/.test(request.kind) ? 0.7 : 0.92)) continue;
    const result = table.step(request);
    if (result.state) played++;
    if (result.state || random() < REFUSALS) log.push([request, result]);
  }
  const finish = { kind: "finish" };
  return [...log, [finish, table.step(finish)]];
}

for (const game of GAMES) {
  const battles = Array.from({ length: BATTLES }, (_, seed) => battle(game, seed));
  writeFileSync(logPath(game), gzipSync(JSON.stringify(battles), { level: 9 }));
}
