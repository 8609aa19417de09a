import { anyOf } from "../../src/engine/odds/random.ts";
import { turnKey } from "../../src/engine/turn-state.ts";

/** It does not ask the engine what is legal, so that a log also holds what the engine must refuse. */
export function guess({ entities, state: { cards: standing } }, { actions, reactions, itemsOf, options }, random) {
  const pick = (list) => anyOf(list, random);
  const characters = entities.slice(0, -1).filter(({ id }) => id !== "world");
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
    targets: random() < 0.85 &&
      /^(use|aim|move|place|trigger|charaloss|tidy|finisher|callBack)$/.test(kind) && [pick(characters).id],
    option: tracker ? turnKey(clock) : pick(options[kind] ?? []),
    amount: /^(use|move|surround|override|give)$/.test(kind) && pick([0, 0, 1, 2]),
  };
  return Object.fromEntries(Object.entries(request).filter(([, value]) => value));
}
