import fc from "fast-check";
import { expect, test } from "vitest";
import { advance } from "../../../src/games/crisis/rules/career/advance.ts";
import {
  draftNotes,
  pickBar,
  pointBar,
  profileOfDraft,
  readDraft,
  take,
} from "../../../src/games/crisis/rules/career/draft.ts";
import { idsOf, loadOf, ofType, slotOf, SLOTS } from "../../../src/games/crisis/rules/career/entries.ts";
import { surpriseGrowth, surpriseGrowthStep } from "../../../src/games/crisis/rules/career/growth-surprise.ts";
import { advanceOf, growthNotes, growthOf, readChoices } from "../../../src/games/crisis/rules/career/growth.ts";
import {
  bareStat,
  canEverUse,
  fromSpecialties,
  numbersOfProfile,
} from "../../../src/games/crisis/rules/career/profile.ts";
import { faultsIn, review, STEPS } from "../../../src/games/crisis/rules/career/review.ts";
import { surpriseAll, surpriseStep } from "../../../src/games/crisis/rules/career/surprise.ts";
import { EMOTIONS, STATS, TRACKS } from "../../../src/games/crisis/rules/vocabulary.ts";
import { catalogue, luckOf, named, pack, profileOf } from "./library.js";

const keys = (notes) => notes.map(({ key }) => key);
const total = (values) => values.reduce((sum, value) => sum + value, 0);
const counts = ({ entries }, ...types) => types.map((type) => ofType(entries, type).length);
const heroines = await pack("heroines");
const akari = () => profileOf(structuredClone(heroines.find(({ name }) => name === "Akari Dawnblade")));

function surprised(seed, given = {}, from = catalogue) {
  const draft = readDraft(given);
  surpriseAll(draft, from, luckOf(seed));
  return draft;
}

/** The nine steps as the rules state them, without the review that the builder relies on. */
function expectLegal(draft) {
  const profile = profileOfDraft(draft, catalogue);
  const { attributes, entries, emotions, stats } = profile;
  const limit = (stat) => (fromSpecialties(profile, stat) === 6 ? 7 : 6);
  expect({
    slots: ofType(entries, "specialty").map(slotOf).sort(),
    points: total(Object.values(stats)),
    outOfRange: STATS.filter((stat) => bareStat(profile, stat) < 1 || bareStat(profile, stat) > limit(stat)),
    split: [attributes.physical + attributes.magical, attributes.physical > 0, attributes.magical > 0],
    counts: counts(profile, "spell", "crisisAbility", "crisisAct", "seal"),
    potential: entries.includes(named("Potential")),
    fits: loadOf(entries) <= attributes.physical,
    ranks: total(emotions.map(({ rank }) => rank)),
    faults: faultsIn(draftNotes(draft, catalogue)),
  }).toEqual({
    slots: ["origin", "power", "temperament"],
    points: 2,
    outOfRange: [],
    split: [10, true, true],
    counts: [4, 2, 10, 0],
    potential: true,
    fits: true,
    ranks: 3,
    faults: [],
  });
  return profile;
}

test("every legal trio of specialties can be finished", () => {
  const [origins, temperaments, powers] = SLOTS.map((slot) =>
    ofType(catalogue, "specialty").filter((each) => slotOf(each) === slot),
  );
  const trios = origins.flatMap((a) => temperaments.flatMap((b) => powers.map((c) => idsOf([a, b, c]))));
  expect(trios).toHaveLength(24 * 12 * 12);
  // Specialties that give the same points are alike to the builder.
  const bonusesOf = (picks) => picks.flatMap((id) => catalogue.find((each) => each.id === id).bonuses);
  const pointsOf = (picks) =>
    STATS.map((stat) => bonusesOf(picks).reduce((total, { to, value }) => total + (to === stat ? value : 0), 0)).join();
  [...new Map(trios.map((picks) => [pointsOf(picks), picks])).values()].forEach((picks, seed) => {
    const draft = surprised(seed, { picks });
    expect(draft.picks).toEqual(expect.arrayContaining(picks));
    expectLegal(draft);
  });
});

test("400 random heroines are legal, differ, and can fight", () => {
  const drafts = Array.from({ length: 400 }, (_, seed) => surprised(seed + 1));
  for (const draft of drafts) {
    const profile = expectLegal(draft);
    const mp = numbersOfProfile(profile).maxMp.total;
    const spells = ofType(profile.entries, "spell");
    expect(counts(profile, "weapon", "armour")).toEqual([1, 1]);
    expect(spells.filter(({ school, cost }) => school === "attack" && cost <= mp)).not.toEqual([]);
    expect(ofType(catalogue, "crisisAct").filter((act) => canEverUse(profile, act)).length).toBeGreaterThanOrEqual(24);
  }
  expect(new Set(drafts.map(({ picks }) => picks.join())).size).toBe(400);
});

test("whatever a draft holds, Surprise me makes it legal", () => {
  const emotion = fc.record({
    kind: fc.constantFrom(...EMOTIONS),
    name: fc.constantFrom("", " ", "Hope", "HOPE ", "Bea"),
    rank: fc.integer({ min: -1, max: 7 }),
  });
  const given = fc.record({
    picks: fc.shuffledSubarray([...idsOf(catalogue), "gone"], { maxLength: 60 }),
    points: fc.array(fc.constantFrom(...STATS, "luck"), { maxLength: 5 }),
    physical: fc.integer({ min: -2, max: 12 }),
    emotions: fc.array(emotion, { maxLength: 5 }),
  });
  fc.assert(
    fc.property(fc.oneof(given, fc.jsonValue()), fc.nat(), (draft, seed) => void expectLegal(surprised(seed, draft))),
    { seed: 4, numRuns: 400 },
  );
});

test("Surprise me for one step finishes it, keeps her picks, and makes a finished step anew", () => {
  for (const step of STEPS.filter((each) => each !== "numbers")) {
    const draft = readDraft({});
    surpriseStep(draft, catalogue, step, luckOf(7));
    expect(draftNotes(draft, catalogue).filter((note) => note.step === step)).toEqual([]);
  }
  const draft = readDraft({ picks: [named("Break Trap").id] });
  surpriseStep(draft, catalogue, "spells", luckOf(1));
  const first = [...draft.picks];
  surpriseStep(draft, catalogue, "spells", luckOf(2));
  expect([first.length, first[0], draft.picks.length]).toEqual([4, named("Break Trap").id, 4]);
  expect(draft.picks).not.toEqual(first);
});

const specialty = (table, stats) => ({
  ...{ id: `own-${table}`, slug: "", name: `Own ${table}`, img: "", type: "specialty", table },
  bonuses: Object.entries(stats).map(([to, value]) => ({ to, value })),
});

test("a stat goes to 7 only when the specialties alone took it to 6", () => {
  const barAt = (body, points) => {
    const own = [specialty("mortal", { body })];
    return pointBar(profileOfDraft(readDraft({ picks: idsOf(own), points }), own), "body");
  };
  expect([barAt(5, []), barAt(5, ["body"]), barAt(6, []), barAt(6, ["body"]), barAt(2, ["magic", "magic"])]).toEqual([
    undefined,
    "statLimit",
    undefined,
    "statLimit",
    "pointsSpent",
  ]);
});

test("a GM's specialties that no points can mend are named as the cause, and chance finds others", () => {
  const own = ["mortal", "temperament", "power"].map((table) => specialty(table, { body: 4 }));
  const all = [...own, ...catalogue];
  expect(keys(draftNotes(readDraft({ picks: idsOf(own) }), all))).toContain("lopsided");
  expect(faultsIn(draftNotes(surprised(1, { picks: idsOf(own) }, all), all))).toEqual([]);
});

test("a pick takes the place of its rival, or says why it cannot be had", () => {
  const draft = readDraft({ physical: 2 });
  for (const name of ["Track Team Ace", "Farm Girl", "Guts", "Wish", "Aurora Wards"])
    take(draft, catalogue, named(name));
  const profile = profileOfDraft(draft, catalogue);
  expect(profile.entries.map(({ name }) => name)).toEqual(["Potential", "Farm Girl", "Wish", "Aurora Wards"]);
  const bars = ["Sunrise Sabre", "The Hare Turns Round", "Comet Lance"].map((name) => pickBar(profile, named(name)));
  expect(bars).toEqual(["tooHeavy", "needsSeal", undefined]);
});

test("the ready heroines have no note, and one made by hand gets a note for each slip", () => {
  expect(heroines.flatMap((each) => review(profileOf(each)))).toEqual([]);
  const profile = akari();
  profile.stats.body += 2;
  profile.attributes = { physical: 10, magical: 0 };
  profile.emotions.pop();
  profile.entries = [...profile.entries.filter(({ name }) => name !== "Potential"), named("Farm Girl")];
  expect(keys(review(profile))).toEqual([
    ...["slotTwice", "points.many", "statHigh", "statLow", "noPotential", "lapsed.emotion", "ranks.few"],
  ]);
});

const noSp = Object.fromEntries(TRACKS.map((track) => [track, 0]));
const standing = (profile, earned, sp = {}, experience = 0) => ({
  ...{ profile, experience, catalogue, stowed: [] },
  session: { earned, sp: { ...noSp, ...sp } },
});
const notesFor = (at, given) => growthNotes(at, growthOf(at, readChoices(given, at)));
const HOPE = { emotion: { kind: "ideals", name: "Hope" } };

test("100 random heroines stay legal, session by session, up to level 10", () => {
  for (let seed = 1; seed <= 100; seed++) {
    const luck = luckOf(seed);
    let profile = profileOfDraft(surprised(seed), catalogue);
    for (let session = 1, experience = 0; profile.level < 10; session++) {
      luck.ideas = { ...luck.ideas, ...Object.fromEntries(EMOTIONS.map((kind) => [kind, [`Session ${session}`]])) };
      const at = standing(profile, Math.floor(luck.random() * 30), { [TRACKS[session % 6]]: session + 5 }, experience);
      const choices = readChoices({}, at);
      surpriseGrowth(at, choices, luck);
      const growth = growthOf(at, readChoices(JSON.parse(JSON.stringify(choices)), at));
      ({ profile } = growth);
      ({ experience } = advanceOf(at));
      expect(faultsIn([...growthNotes(at, growth), ...review(profile)])).toEqual([]);
      expect(total(profile.emotions.map(({ rank }) => rank))).toBe(3 + session);
    }
  }
});

test("an even level needs two different stats, and an odd one a stat and an ability", () => {
  const at = standing(akari(), 15);
  const spell = named("Comet Lance").id;
  const levels = [
    { stats: ["body", "body"], attribute: "magical", spell, ability: named("Wish").id },
    { stats: ["body", "magic"], spell },
  ];
  expect(notesFor(at, { ...HOPE, levels }).map(({ step, key }) => `${step} ${key}`)).toEqual([
    "level-2 raises.few",
    "level-3 raises.many",
    "level-3 noAttribute",
    "level-3 spells.few",
    "ability-3 abilities.few",
  ]);
  expect(advance(99, 999).levels).toEqual([]);
});

test("a heroine who has learnt everything still gains her level", () => {
  const at = { ...standing(akari(), 5), catalogue: [] };
  expect(notesFor(at, { ...HOPE, levels: [{ stats: ["body", "magic"], attribute: "magical" }] })).toEqual([]);
});

test("equipment is chosen anew only with more Physical, and within it", () => {
  const at = standing(akari(), 5);
  const heavy = idsOf(ofType(catalogue, "weapon"));
  const given = (attribute) => ({
    ...HOPE,
    kit: heavy,
    levels: [{ stats: ["body", "magic"], attribute, spell: named("Comet Lance").id }],
  });
  expect(growthOf(at, readChoices(given("magical"), at)).kit).toEqual(at.profile.entries.slice(3, 6));
  expect(keys(faultsIn(notesFor(at, given("physical"))))).toEqual(["overloaded"]);
});

test("a track at 10 gives its seal once", () => {
  const sealsOf = (at) => growthOf(at, readChoices({}, at)).seals;
  const profile = akari();
  const seals = sealsOf(standing(profile, 0, { fear: 10, doubt: 9, pain: 23 }));
  expect(seals.map(({ track }) => track)).toEqual(["fear", "pain"]);
  profile.entries.push(...seals);
  expect(sealsOf(standing(profile, 0, { fear: 20, pain: 10 }))).toEqual([]);
});

test("an emotion gains its rank however it is typed, and stops at 5", () => {
  const profile = akari();
  const given = { emotion: { kind: "hostility", name: "  the hollow DUCHESS " } };
  const at = standing(profile, 0);
  expect(growthOf(at, readChoices(given, at)).profile.emotions.map(({ rank }) => rank)).toEqual([2, 2]);
  profile.emotions[1].rank = 5;
  expect(keys(notesFor(at, given))).toEqual(["rankHigh"]);
  expect(keys(notesFor(at, { emotion: { name: " " } }))).toEqual(["namelessEmotion"]);
});

test("she replaces lapsed Acts, and swaps one more and no other", () => {
  const profile = akari();
  profile.emotions.pop();
  const at = standing(profile, 0);
  const acts = (...names) => names.map((name) => named(name).id);
  const notes = (dropped, taken) => notesFor(at, { ...HOPE, droppedActs: acts(...dropped), newActs: acts(...taken) });
  const [lapsed, ...held] = ["You Will Not Touch Them", "Frozen Stare", "Reckless Charge"];
  const fresh = ["Into the Dark Alone", "It Knows Her Name", "Take That Back"];
  expect(notes([], [])).toMatchObject([{ key: "lapsed.emotion", name: lapsed, advice: true }]);
  expect(notes([lapsed, held[0]], fresh.slice(0, 2))).toEqual([]);
  expect(keys(notes([lapsed, ...held], fresh))).toContain("twoSwaps");
  expect(keys(faultsIn(notes([], fresh.slice(0, 1))))).toEqual(["acts.many"]);
  expect(keys(faultsIn(notes([lapsed], ["The Hare Turns Round"])))).toEqual(["lapsed.seal"]);
  const choices = readChoices(HOPE, at);
  surpriseGrowthStep(at, choices, "acts", luckOf(3));
  expect([choices.droppedActs, notesFor(at, choices)]).toEqual([acts(lapsed), []]);
});
