import fc from "fast-check";
import { expect, test } from "vitest";
import { turnKey } from "../../../src/engine/turn-state.ts";
import { entitiesOf } from "../../../src/engine/ledger.ts";
import { STATUSES } from "../../../src/games/crisis/rules/vocabulary.ts";
import { Skirmish } from "./skirmish.js";

const stateOf = (s) =>
  structuredClone(
    entitiesOf(s.state).map(({ values }) => Object.entries(values).filter(([, value]) => value !== null)),
  );

function actions({ state, clock }) {
  const all = [...state.fighters, ...state.scenery].map(({ id }) => id);
  const aimed = (choice) => all.map((id) => ({ ...choice, targets: [id] }));
  return [
    { kind: "begin" },
    { kind: "endTurn", by: clock.turn, option: turnKey(clock) },
    ...state.scenery.flatMap(({ id }) => aimed({ kind: "trigger", by: id })),
    ...state.fighters.flatMap(({ id: by, moves, acts }) => [
      ...["wait", "flee", "other", "charaloss", "turnDark", "rest"].map((kind) => ({ kind, by })),
      ...(clock.round ? ["front", "back"].map((option) => ({ kind: "move", by, option })) : []),
      ...STATUSES.map((option) => ({ kind: "shake", by, option })),
      ...acts.map(({ id }) => ({ kind: "act", by, item: id })),
      ...moves.flatMap(({ id }) => aimed({ kind: "use", by, item: id })),
    ]),
  ];
}

function answers({ state }, { record }) {
  return [...(record.rows ?? [{}]).keys()].flatMap((row) => [
    { kind: "confirm", row },
    ...state.fighters.flatMap(({ id: by }) => [
      ...["cover", "reconsider"].map((kind) => ({ kind, by, row })),
      ...["hp", "crown", "mantle"].map((option) => ({ kind: "take", by, row, option })),
      ...["potential", "guts", "grace"].flatMap((item) =>
        ["boost", "boostGuard"].map((kind) => ({ kind, by, row, item })),
      ),
      { kind: "guard", by, row, item: "shield" },
    ]),
  ]);
}

/** A kind first and then one of its choices, so that rare kinds are not drowned by the many spells. */
function draw(s, choices, card, next) {
  const kinds = [...new Set(choices.map(({ kind }) => kind))];
  while (kinds.length) {
    const [kind] = kinds.splice(next() % kinds.length, 1);
    const legal = choices.filter((choice) => choice.kind === kind && !s.why(choice, { card }));
    if (legal.length && (kind !== "flee" || next() % 4 === 0)) return legal[next() % legal.length];
  }
  return null;
}

test("any sequence of actions, undone in reverse, passes back through every state to the first", () => {
  const played = new Set();
  const numbers = fc.infiniteStream(fc.noBias(fc.nat()));
  fc.assert(
    fc.property(numbers, fc.integer({ min: 1, max: 29 }), fc.boolean(), (stream, hp, confirm) => {
      const next = () => stream.next().value;
      const roll = (count, sides) => Array.from({ length: count }, () => (next() % sides) + 1);
      const s = new Skirmish({ confirm });
      Object.assign(s.of("ada"), { hp, "sp.pain": 4 });
      const step = (choice, card) => (
        played.add(choice.kind),
        Object.assign(s.table(), { roll }).play(choice, [], card)
      );
      const history = [];
      while (history.length < 30) {
        const before = stateOf(s);
        const card = step(draw(s, actions(s), undefined, next));
        for (let more = card ? next() % 5 : 0, choice; more-- && (choice = draw(s, answers(s, card), card, next));)
          step(choice, card);
        history.push({ before, card });
      }
      for (const { before, card } of history.reverse()) {
        // A turn that only passed has no card, and is taken back from the tracker.
        if (card) s.undo(card);
        else s.time("backTurn");
        expect(stateOf(s)).toEqual(before);
      }
    }),
    { seed: 3, numRuns: 45, endOnFailure: true },
  );
  expect([...played].sort().join(" ")).toBe(
    "act begin boost boostGuard charaloss confirm cover endTurn flee guard move other reconsider rest shake take trigger turnDark use wait",
  );
});

test("an undo keeps what has changed since", () => {
  const s = Skirmish.begun();
  const first = s.use("ada", "lance", ["queen"], [3, 4]);
  s.use("bea", "lance", ["queen"], [1, 1]);
  s.of("queen").hp -= 2;
  s.undo(first);
  expect([s.of("queen").hp, s.of("ada").mp, s.of("bea").mp, s.clock.turn]).toEqual([33, 8, 4, "bea"]);
});
