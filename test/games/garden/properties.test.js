import { expect, test } from "vitest";
import { chanceAtLeast } from "../../../src/engine/odds/distribution.ts";
import { same } from "../../../src/engine/ledger.ts";
import { damageOdds, expected, netOdds, prospectOf, rolled, unrolled } from "../../../src/games/garden/rules/attack.ts";
import { canAct } from "../../../src/games/garden/rules/battle/fighter.ts";
import { clockText, readTime } from "../../../src/games/garden/rules/doomsday.ts";
import { draftNotes, readDraft, surpriseAll, togglePower, WORDS_OF } from "../../../src/games/garden/rules/draft.ts";
import { treeOf } from "../../../src/games/garden/rules/powers.ts";
import { fighter } from "../../../tools/cases/garden-table.ts";
import { battle, catalogue, pack, read, seeded } from "./library.js";

const fighterFrom = ({ name, type, system: { drive, heart, hp }, items }) =>
  fighter(name, { kind: type, drive, heart, maxHp: hp.max, powers: items.map(read) });
const [knights, foes] = await Promise.all(["knights", "foes"].map(pack));

test("the ready knights are legal and unlike, and every foe's powers work", () => {
  expect([knights.length, foes.length]).toEqual([4, 24]);
  expect(knights.map(({ system, items }) => [system.drive + system.heart, items.length])).toEqual(
    Array(4).fill([6, 2]),
  );
  expect(new Set(knights.map(({ system }) => system.flower)).size).toBe(4);
  const branches = [...knights, ...foes].flatMap(({ items }) => treeOf(items.map(read)));
  expect(
    branches.filter(({ dormant, power }) => dormant || (power.effect === "raise" && power.raises === "unchosen")),
  ).toEqual([]);
});

test("the odds are those of counting every way that the dice can fall", () => {
  const successes = (bits) => [...bits.toString(2)].filter((bit) => bit === "1").length;
  for (const [attack, sure, defence] of [
    [3, 0, 2],
    [1, 1, 6],
    [6, 0, 0],
    [0, 0, 3],
  ]) {
    const damages = Array.from({ length: 2 ** (attack + defence) }, (_, bits) =>
      Math.max(0, successes(bits >> defence) + sure + 1 - successes(bits % 2 ** defence)),
    );
    const share = (wanted) => damages.reduce((total, each) => total + Number(wanted(each)), 0) / damages.length;
    expect(prospectOf(unrolled(attack, sure), defence, 2)).toEqual({
      hurt: expect.closeTo(
        share((each) => each > 0),
        12,
      ),
      expected: expect.closeTo(
        share((each) => each),
        12,
      ),
      fell: expect.closeTo(
        share((each) => each > 2),
        12,
      ),
    });
  }
  expect(chanceAtLeast(damageOdds(rolled(3), 2), 2)).toBe(1);
  expect(expected(netOdds(unrolled(2), rolled(1)))).toBe(0.25);
});

/** Everything that anyone might press now, on the board or on this card. */
function choicesIn({ state }, card, pick) {
  return state.fighters.flatMap(({ id: by, powers }) => {
    const items = ["", ...powers.map(({ id }) => id)];
    if (card) {
      const rows = [...(card.record.rows ?? []).keys()];
      const answers = rows.flatMap((row) => [
        { kind: "defend", row },
        ...items.map((item) => ({ kind: "shield", row, item })),
      ]);
      return [...answers, { kind: "interrupt" }].map((choice) => ({ ...choice, by }));
    }
    const enemies = state.fighters.filter(({ kind }) => kind !== state.fighters.find(({ id }) => id === by).kind);
    const uses = items.flatMap((item) =>
      [state.fighters, enemies].map((among) => ({ kind: "use", item, targets: [pick(among).id] })),
    );
    return [...uses, { kind: "hold" }, { kind: "move", option: "closer" }].map((choice) => ({ ...choice, by }));
  });
}

test("in random battles every card can be undone exactly, and nobody leaves her limits", () => {
  const played = new Set();
  for (let seed = 1; seed <= 60; seed++) {
    const random = seeded(seed);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const dice = () => Array.from({ length: 80 }, () => 1 + Math.floor(random() * 10));
    const all = [...knights, foes[seed % 10], foes[(seed + 1 + (seed % 7)) % 10]].map(fighterFrom);
    const table = battle(...all);
    const state = () => structuredClone([...all, table.state.battle].map(({ values }) => values));
    const next = (card) => pick(choicesIn(table, card, pick).filter((choice) => !table.bar(choice, card)));
    for (let turn = 0; turn < 20 && all.some(canAct); turn++) {
      for (let choice = next(), tries = 0; choice && tries < 4; choice = next(), tries++) {
        const before = state();
        const card = table.play(choice, dice());
        for (let answer = next(card); answer; answer = next(card))
          played.add(table.play(answer, dice(), card) && answer.kind);
        played.add(card.record.move?.effect ?? card.record.kind);
        if (random() < 0.4) {
          table.undo(card);
          expect(same(state(), before), `seed ${seed}: ${JSON.stringify(choice)}`).toBe(true);
        }
        expect(
          all.filter(
            ({ values, maxHp, heart }) =>
              values.hp > maxHp || values.warmth > heart || values.warmth < Math.min(0, heart - 3),
          ),
        ).toEqual([]);
      }
      table.tick("endTurn", dice());
    }
  }
  expect([...played].sort().join()).toBe(
    "barrage,beam,bind,charge,defend,heal,healAll,hold,interrupt,move,raise,shield,strike,summon,teleport",
  );
});

const garden = { catalogue, rose: "Rose", taken: [{ name: "Bea", flower: "Lily" }] };
const ideas = {
  ...Object.fromEntries(
    Object.values(WORDS_OF)
      .flat()
      .map((word) => [word, ["Brave"]]),
  ),
  flower: ["Lily", "Rose", "Iris"],
};

test("Surprise me makes a legal knight with a free flower, and keeps what was chosen", () => {
  const made = Array.from({ length: 300 }, (_, seed) => {
    const draft = readDraft(seed % 2 ? { name: "Ada", drive: 5, powers: ["Heart Jump"] } : undefined);
    surpriseAll(draft, garden, { ideas, random: seeded(seed + 1) });
    expect(draftNotes(draft, garden)).toEqual([]);
    if (seed % 2) expect([draft.name, draft.drive, draft.powers[0]]).toEqual(["Ada", 5, "Heart Jump"]);
    return draft;
  });
  expect([new Set(made.flatMap(({ powers }) => powers)).size, new Set(made.map(({ drive }) => drive)).size]).toEqual([
    15, 5,
  ]);
});

test("the builder warns of Rose and of a taken flower, and an upgrade goes back with its parent", () => {
  const keys = (given) =>
    draftNotes(readDraft({ name: "A", adjective: "B", powers: ["Heart Beam", "Danmaku"], ...given }), garden).map(
      ({ key, advice }) => `${key}${advice ? "?" : ""}`,
    );
  expect([
    keys({ flower: " rosé " }),
    keys({ flower: "LILY" }),
    keys({ flower: "Iris", powers: ["Danmaku", "Raising Heart"] }),
  ]).toEqual([["rose?"], ["flowerTaken?"], ["parent", "raises"]]);
  const draft = readDraft({ powers: ["Heart Beam", "Danmaku"] });
  togglePower(
    draft,
    catalogue,
    catalogue.find(({ id }) => id === "Heart Beam"),
  );
  expect(draft.powers).toEqual([]);
});

test("the Doomsday clock takes times and minutes as people type them", () => {
  const typed = [
    "9:15",
    " ９：１５ ",
    "9.15",
    "09 : 15",
    "10",
    "+12",
    "− 50",
    "+999",
    "12:00",
    "12:01",
    "9:60",
    "915",
    "soon",
    "",
  ];
  expect(typed.map((each) => readTime(each, 528)).map((time) => time && clockText(time))).toEqual([
    ...["9:15", "9:15", "9:15", "9:15", "10:00", "9:00", "7:58", "12:00", "12:00"],
    ...[null, null, null, null, null],
  ]);
});
