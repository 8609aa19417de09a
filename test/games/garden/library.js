// The compiled compendia of Heaven's Garden, read by the system's own reader, and short ways to stage a battle.
import { modelOf } from "../../../tools/build/models.ts";
import { readPack } from "../../../tools/build/packs.ts";
import { fighter, GardenTable } from "../../../tools/cases/garden-table.ts";

// The reader needs the data models, which need the stand-in's fields to be in place first.
await modelOf("garden", "Item", "power");
const { powerFrom } = await import("../../../src/games/garden/data/power.ts");

export const pack = async (name) => (await readPack(`dist/packs/garden-${name}`)).documents;

/** A power's id here is its name. */
export const read = (item) => powerFrom(item, item.name);
export const catalogue = (await pack("powers")).map(read);

/** The compendium's powers of these names, with their parents. */
export function powers(...names) {
  const own = catalogue.filter(({ name }) => names.includes(name));
  return catalogue
    .filter((each) => own.some((power) => power === each || power.parent === each.name))
    .map((each) => ({ ...each }));
}

export const hits = (successes, dice) => Array.from({ length: dice }, (_, index) => (index < successes ? 6 : 5));

export const foe = (id, sketch) => fighter(id, { kind: "winterFoe", maxHp: 20, ...sketch });

/** A battle in round 1, in which they act in the order given. */
export function battle(...fighters) {
  const table = new GardenTable(fighters);
  const wanted = fighters.map(({ values }) => ({ ...values }));
  table.order = fighters.map((_, index) => 10 - index);
  table.play({ kind: "begin" }, table.order);
  fighters.forEach(({ values }, index) =>
    Object.assign(values, { hp: wanted[index].hp, warmth: wanted[index].warmth }),
  );
  table.rolled.length = 0;
  return table;
}

export const turnOf = ({ state }) => `${state.battle.values.clock.round} ${state.battle.values.clock.turn}`;

/** Ends turns until it is hers, keeping the same order in a new round. */
export function passTo(table, id) {
  do table.tick("endTurn", table.order);
  while (!turnOf(table).endsWith(` ${id}`));
}

export const use = (by, item, ...targets) => ({ kind: "use", by, item, targets });
export const strike = (by, target) => use(by, "", target);
export const place = (table, by, target, range) =>
  table.play({ kind: "place", by, targets: [target], option: String(range) });

/** Chance that gives the same results for the same seed. */
export function seeded(seed) {
  let state = (seed * 2654435761) % 2147483647 || 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}
