/** The compiled compendia, read by the system's own readers into the rules' plain data. */
import { sum } from "../../src/engine/util/lines.ts";
import { type Act, apKey, type Fighter, type Move } from "../../src/games/crisis/rules/battle/fighter.ts";
import { costOfLevel, levelsAbove } from "../../src/games/crisis/rules/career/advance.ts";
import type { Entry } from "../../src/games/crisis/rules/career/entries.ts";
import { growthNotes, growthOf, type LevelChoice, readChoices } from "../../src/games/crisis/rules/career/growth.ts";
import { heroineBuild, type Profile } from "../../src/games/crisis/rules/career/profile.ts";
import type { Emotion } from "../../src/games/crisis/rules/charaloss.ts";
import { type Part, PARTS } from "../../src/games/crisis/rules/vocabulary.ts";
import type { Fighter as GardenFighter } from "../../src/games/garden/rules/battle/fighter.ts";
import { type Power, summonsOf } from "../../src/games/garden/rules/powers.ts";
import type { Entrant } from "../../src/engine/simulation/battle-runner.ts";
import type { Summons } from "../../src/engine/summons.ts";
import type { Ability, Avenger } from "../../src/games/catgirl/rules/avenger.ts";
import { avenger } from "../cases/catgirl-table.ts";
import { fighter } from "../cases/crisis-table.ts";
import { fighter as gardenFighter } from "../cases/garden-table.ts";
import { readYaml } from "../build/files.ts";
import { modelOf } from "../build/models.ts";
import { readPack } from "../build/packs.ts";

interface Item {
  id: string;
  name: string;
  type: string;
  system: Omit<Act, "id" | "name" | "img"> & { slug: string; parts: Record<Part, number>; talent?: string };
}

export interface Actor {
  name: string;
  type: string;
  items: Item[];
  system: Pick<Profile, "level" | "stats" | "attributes"> &
    Record<"hp" | "mp", { max: number }> &
    Record<"iv" | "drive" | "heart" | "bod", number> &
    Pick<Avenger, "kind" | "temperament"> & { identity: string; boss: boolean; emotions: Record<string, Emotion> };
}

// The readers need the data models, which need the stand-in's fields to be in place first.
await modelOf("crisis", "Item", "spell");
const reader = async <Exports>(path: string): Promise<Exports> =>
  (await import(/* @vite-ignore */ `../../src/games/${path}.ts`)) as Exports;
const { entryOf } = await reader<{ entryOf: (item: Item) => Entry }>("crisis/data/read-entry");
const { moveFrom } = await reader<{ moveFrom: (item: Item) => Move }>("crisis/data/read-fighter");
const { powerFrom } = await reader<{ powerFrom: (item: Item) => Power }>("garden/data/power");

const { abilityFrom } = await reader<{ abilityFrom: (item: Item) => Ability }>("catgirl/data/abilities");

/** An item's id here is its slug. */
async function pack<Document>(...names: string[]): Promise<Document[]> {
  const packs = await Promise.all(names.map((name) => readPack(`dist/packs/${name}`)));
  const withId = (_key: string, value: Partial<Item> | null): unknown =>
    value?.system?.slug ? { ...value, id: value.system.slug } : value;
  return JSON.parse(
    JSON.stringify(
      packs.flatMap(({ documents }) => documents),
      withId,
    ),
  ) as Document[];
}

const items = await pack<Item>(...["spells", "abilities", "equipment"].map((name) => `crisis-${name}`));
export const monsters = (await pack<Actor>("crisis-monsters")).filter(({ type }) => type === "monster");
const heroines = await pack<Actor>("crisis-heroines");
export const gardeners = await pack<Actor>("garden-knights", "garden-foes");
export const avengers = await pack<Actor>("catgirl-avengers", "catgirl-foes");

type Career = { levels: LevelChoice[]; kits: Record<number, string[] | undefined> };
const careers = (await readYaml("tools/balance/careers.yml")) as Record<string, Career | undefined>;

const movesAmong = (owned: Item[]): Move[] =>
  owned.filter(({ type }) => ["weapon", "spell", "crisisAbility"].includes(type)).map(moveFrom);

/** She gains her levels through the career's own rules, which must find nothing wrong with her choices. */
function advanced({ name, system, items: own }: Actor, level: number): Profile {
  const { stats, attributes, emotions, identity } = system;
  const profile = {
    level: 1,
    stats,
    attributes,
    emotions: Object.values(emotions),
    entries: own.map((item) => entryOf(item)),
  };
  const experience = sum(levelsAbove(1, level).map(costOfLevel));
  const standing = { profile, experience, stowed: [], session: null, catalogue: items.map((item) => entryOf(item)) };
  const { levels, kits = {} } = careers[identity] ?? {};
  const kit = levelsAbove(1, level)
    .map((each) => kits[each])
    .findLast(Boolean);
  const growth = growthOf(standing, readChoices({ levels, kit }, standing));
  const [fault] = growthNotes(standing, growth).filter(({ advice }) => !advice);
  if (fault) throw new Error(`${name} cannot reach level ${level}: ${JSON.stringify(fault)}`);
  return growth.profile;
}

function heroineAt(actor: Actor, level: number): Fighter {
  const profile = advanced(actor, level);
  const owned = profile.entries.flatMap(({ id }) => [...actor.items, ...items].find((item) => item.id === id) ?? []);
  const parts = owned.find(({ type }) => type === "armour")?.system.parts;
  return fighter(actor.name, {
    build: heroineBuild(profile),
    moves: movesAmong(owned),
    acts: owned
      .filter(({ type }) => type === "crisisAct")
      .map(({ id, name, system }) => ({ ...system, id, name, img: "" })),
    emotions: profile.emotions,
    fullAp: Object.fromEntries(PARTS.map((part) => [apKey("worn", part), parts?.[part] ?? 0])),
  });
}

const byName = (a: Actor, b: Actor): number => a.name.localeCompare(b.name);

export const readyParty = (level: number): Fighter[] =>
  heroines.toSorted(byName).map((actor) => heroineAt(actor, level));

/** The actors of a list such as `3 gloomling, odd-sock`. */
export function listed(list: string, among: Actor[]): Actor[] {
  return list.split(",").flatMap((entry) => {
    const [, count = 1, wanted] = /^(?:(\d+) )?(.*)$/.exec(entry.trim()) ?? [];
    const actor = among.find(({ name, system }) => wanted === system.identity || wanted === name);
    if (!actor) throw new Error(`The compendia have no ${wanted}.`);
    return Array<Actor>(Number(count)).fill(actor);
  });
}

const reservesFor = <Made>(calls: Summons[], among: Actor[], make: (actor: Actor) => Made): Made[] =>
  calls.flatMap(({ who, count }) => listed(`${count} ${who}`, among).map((each) => ({ ...make(each), reserve: who })));

export function monster({ name, system, items: own }: Actor): Entrant<Fighter> {
  const { level, stats, hp, mp, iv, boss, identity, temperament } = system;
  const build = {
    level,
    stats,
    base: { hp: hp.max, mp: mp.max, iv },
    bonuses: own.flatMap((item) => entryOf(item).bonuses),
  };
  const moves = movesAmong(own);
  const made = fighter(name, {
    kind: "monster",
    build,
    boss,
    moves,
    temperament,
    attacker: { identity, name, masters: [] },
  });
  const calls = moves.flatMap(({ special }) => (special?.kind === "summons" ? special : []));
  return { ...made, reserves: reservesFor(calls, monsters, monster) };
}

export function gardener({ name, type, items: own, system }: Actor): Entrant<GardenFighter> {
  const { drive, heart, hp, temperament } = system;
  const powers = own.map((item) => powerFrom(item));
  const kind = type === "knight" ? type : "winterFoe";
  const calls = powers.filter(({ effect }) => effect === "summon").map(summonsOf);
  const made = gardenFighter(name, { kind, drive, heart, maxHp: hp.max, powers, temperament, rollsOwn: false });
  return { ...made, reserves: reservesFor(calls, gardeners, gardener) };
}

export const readyKnights = (): GardenFighter[] =>
  gardeners
    .filter(({ type }) => type === "knight")
    .sort(byName)
    .map(gardener);

export function brawler({ name, items: own, system: { kind, bod, hp, temperament } }: Actor): Avenger {
  const abilities = own.map((item) => ({ ...abilityFrom(item), talent: item.system.talent ?? "" }));
  return avenger(name, { kind, bod, maxHp: hp.max, temperament, abilities, played: kind === "catgirl" });
}

export const readyAvengers = (): Avenger[] =>
  avengers
    .filter(({ system }) => system.kind === "catgirl")
    .sort(byName)
    .map(brawler);
