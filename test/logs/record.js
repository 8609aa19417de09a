// Records the battles that replay.test.js checks. Run it only when a rule has been changed on purpose.
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { anyOf, seeded } from "../../src/engine/odds/random.ts";
import { turnKey } from "../../src/engine/turn-state.ts";
import * as lineUps from "./line-ups.js";
import { GAMES, logPath, Table } from "./table.js";

const BATTLES = 200;
const STEPS = 50;
/** The share of refused guesses that are kept, so that the reasons are checked too. */
const REFUSALS = 0.02;
/** These are nearly always allowed, and would crowd out the rest. */
const EASY =
  /^(\w+Turn|\w+Round|tidy|split|surround|harm|changeMode|scenery|endScene|declare|override|place|undo|flee)$/;

/** It does not ask the engine what is legal, so that the log also holds what the engine must refuse. */
function guess({ entities, state: { cards: standing } }, { actions, reactions, itemsOf, options }, random) {
  const pick = (list) => anyOf(list, random);
  const characters = entities.slice(0, -1);
  const { clock } = entities.at(-1).values;
  if (!clock.round && random() < 0.3) return { kind: "begin" };
  const open = standing.filter(({ record }) => record.rows?.some(({ state }) => state === "open" || state === "held"));
  const card = random() < 0.6 ? pick(random() < 0.7 ? [...open, ...standing.slice(-1)] : standing) : undefined;
  const kind = card ? (random() < 0.03 ? "undo" : pick(reactions)) : pick(actions);
  const row = kind === "aim" ? card.record.rows?.length : pick([...(card?.record.rows?.keys() ?? [])]);
  const likeliest = card ? pick([card.record.by, card.record.rows?.[row]?.target]) : clock.turn;
  const actor = (random() < 0.7 && characters.find(({ id }) => id === likeliest)) || pick(characters);
  const tracker = /^(endTurn|backTurn|nextRound|backRound)$/.test(kind);
  const gms = /^(backTurn|nextRound|backRound|confirm|override|declare|surround|split|endScene|scenery|changeMode)$/;
  const as = !gms.test(kind) && random() < 0.3 ? actor.id : "";
  const request = {
    as,
    offline: as && random() < 0.1,
    force: random() < 0.05,
    kind,
    by: !gms.test(kind) && kind !== "undo" && actor.id,
    card: card?.id,
    row,
    item: /^(use|act|boost|boostGuard|guard|shield)$/.test(kind) && pick(itemsOf(actor, kind))?.id,
    targets: random() < 0.85 && /^(use|aim|move|place|trigger|charaloss|tidy)$/.test(kind) && [pick(characters).id],
    option: tracker ? turnKey(clock) : pick(options[kind] ?? []),
    amount: /^(use|move|surround|override)$/.test(kind) && pick([0, 0, 1, 2]),
  };
  return Object.fromEntries(Object.entries(request).filter(([, value]) => value));
}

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
