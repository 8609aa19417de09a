import { describe, expect, test } from "vitest";
import { readRequest } from "../../src/engine/choice-request.ts";
import { Warning } from "../../src/engine/util/refusal.ts";
import { entitiesOf, netChanges } from "../../src/engine/ledger.ts";
import { seeded } from "../../src/engine/odds/random.ts";
import { GM } from "../../src/engine/rule.ts";
import { engine } from "../../src/games/crisis/rules/engine.ts";
import { Skirmish } from "../games/crisis/skirmish.js";
import { GAMES } from "../logs/table.js";
import { diceFrom, statesOf } from "./battles.js";

const snapshot = (state) => JSON.stringify([entitiesOf(state).map(({ values }) => values), state.cards]);
const required = (state) =>
  engine.pending(state).flatMap(({ kind, by, optional }) => (optional ? [] : `${kind} ${by}`));
const faces = (face) => (count) => Array(count).fill(face);

describe.for(GAMES)("in %s", (game) => {
  test("whatever is legal can be applied, as previewed, to a fork that leaves the state alone", () => {
    const seen = { rolled: 0, previewed: 0 };
    for (const seed of [1, 7])
      for (const { engine, state } of statesOf(game, seed, 25)) {
        const before = snapshot(state);
        const pending = engine.pending(state);
        for (const decision of pending) {
          const legal = engine.legal(state, decision);
          // The battle can always go on. A later decision may come with a warning until this one is made.
          if (decision === pending.find(({ optional }) => !optional))
            expect(
              legal.some(({ warning }) => !warning),
              decision.kind,
            ).toBe(true);
          for (const { choice, warning, preview } of legal) {
            const apply = (force) => engine.apply(engine.fork(state), choice, diceFrom(seeded(seed)), GM, force);
            if (warning) expect(() => apply(false)).toThrow(Warning);
            const changes = netChanges(apply(Boolean(warning)).changes);
            const previewed = preview();
            if (previewed) expect(previewed).toEqual(changes);
            seen[previewed ? "previewed" : "rolled"]++;
          }
        }
        expect(snapshot(state)).toBe(before);
      }
    expect(Math.min(seen.rolled, seen.previewed)).toBeGreaterThan(20);
  });

  test("a choice does the same after it has travelled as a request", () => {
    let count = 0;
    for (const { engine, state } of statesOf(game, 3, 25))
      for (const { choice } of engine.pending(state).flatMap((decision) => engine.legal(state, decision))) {
        const sent = engine.fromRequest(readRequest(JSON.parse(JSON.stringify(engine.toRequest(choice)))));
        const changesOf = (each) => engine.apply(engine.fork(state), each, faces(4), GM, true).changes;
        expect(changesOf(sent)).toEqual(changesOf(choice));
        count++;
      }
    expect(count).toBeGreaterThan(50);
  });
});

test("an open attack waits for its target, whose player alone can choose, and sees what each choice would do", () => {
  const skirmish = new Skirmish();
  const { state } = skirmish;
  expect(required(state)).toEqual(["begin "]);
  skirmish.do({ kind: "begin" });
  skirmish.use("queen", "claw", ["ada"], [3, 3]);
  expect(required(state)).toEqual(["defend ada", "turn queen"]);

  const decision = engine.pending(state).find(({ kind }) => kind === "defend");
  const legalFor = (id) => engine.legal(state, decision, { ...GM, gm: false, controls: (each) => each === id });
  expect(legalFor("bea")).toEqual([]);
  const previews = legalFor("ada").map(({ preview }) => preview().map(({ key, by }) => `${key} ${by}`));
  expect(previews).toEqual([
    expect.arrayContaining(["ap.worn.mantle -9"]),
    expect.arrayContaining(["ap.worn.crown -4"]),
    expect.arrayContaining(["hp -10"]),
  ]);
});

test("events come in the order in which things happened", () => {
  const { state } = Skirmish.begun();
  const outcome = engine.apply(state, { kind: "use", by: "ada", item: "sword", targets: ["imp"] }, faces(6));
  expect(outcome.events).toEqual([
    { kind: "used", by: "ada", name: "sword", item: "sword" },
    { kind: "hit", by: "ada", target: "imp", amount: 15 },
    { kind: "fell", target: "imp" },
  ]);
  const undone = engine.apply(state, { kind: "undo", card: outcome.card.id, veto: false }, faces(1));
  expect(undone.events).toEqual([{ kind: "undone" }]);
});
