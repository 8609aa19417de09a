// The world that tests play in. Its numbers are pinned here, so that balancing the compendia rewrites no test.
import { readFileSync } from "node:fs";
import { getProperty, setProperty } from "../../preview/foundry/utils.ts";

const CAST = {
  "crisis-monsters": ["clockwork-crow", "gloomling", "the-hollow-duchess"],
  "garden-foes": ["snowman-footman", "rime-wolf", "the-mirror-margravine"],
  "catgirl-foes": ["clover-von-hopp", "discount-ninja"],
};

const parts = (crown, mantle, gauntlets, greaves) => ({ crown, mantle, gauntlets, greaves });
const amount = (key, dice, stat = "none", value = 0) => ({
  [`effects.${key}.dice`]: dice,
  [`effects.${key}.stat`]: stat,
  [`effects.${key}.value`]: value,
});

const PINNED = {
  "Aurora Wards": { directValue: 13, parts: parts(5, 9, 6, 6) },
  "Glacier Wards": { directValue: 27, parts: parts(0, 20, 13, 0) },
  "Firefly Wards": { directValue: 20, parts: parts(4, 8, 0, 6) },
  "Daybreak Strike": amount("hit", 3, "body"),
  "Sidestep Spark": { cost: 1, ...amount("block", 0, "agility") },
  "Prism Guard": { cost: 2, ...amount("block", 1, "magic") },
  "Deep Roots": { cost: 3, ...amount("block", 2, "body") },
  "Moon Parasol": { cost: 3, ...amount("block", 2) },
  "Kindly Light": { cost: 3, ...amount("mend", 2, "magic") },
  Gloomling: { "hp.max": 16 },
  "Cold Swipe": { attack: 4 },
  "Clockwork Crow": { "hp.max": 24, row: "front" },
  "The Hollow Duchess": { "hp.max": 70, "mp.max": 7, iv: 7 },
  "Needle Feather": { attack: 5 },
  "Steal a Second": amount("peck", 2, "none", 2),
  "Eclipse Fan": { attack: 8 },
  "Long Evening": amount("dusk", 2, "magic"),
  "The Room Goes Cold": { stage: "always" },
  "The Mirror Margravine": { "hp.max": 8 },
  "The Snow Queen": { drive: 4, heart: 7, "hp.max": 20 },
  "Splinter of Glass": { bonus: 2 },
  "Clover von Hopp": { "hp.max": 16 },
  "Enormous Mallet": { formula: "2D+1", difficulty: "hard" },
  "Frozen Mackerel": { formula: "1D+3", difficulty: "average" },
  "Hex Bolt": { formula: "2D" },
  Pounce: { difficulty: "average" },
  Taunt: { formula: "1D+3", difficulty: "average" },
  "Therapeutic Purr": { area: false },
};

/** So that the party has every kind of spell. */
const SWAPS = {
  "Akari Dawnblade": ["Hopscotch Quake", "Clear Skies"],
  "Mizuki Moonwell": ["Meteor Waltz", "Break Trap"],
};

/** Players roll their own dice here, so that a test can load them. */
const ORDERS = { knight: { defence: "always" }, avenger: { saves: "ask" } };

function asPlayed(actor, spells) {
  const [from, to] = SWAPS[actor.name] ?? [];
  const { _id, name, img, system } = spells.find((each) => each.name === to) ?? {};
  const _stats = { compendiumSource: `Compendium.magical-heroines.crisis-spells.Item.${_id}` };
  const swapped = (item) => ({ ...item, _id, name, img, system, _stats: { ...item._stats, ..._stats } });
  const items = actor.items.map((item) => (item.name === from ? swapped(item) : item));
  return { ...actor, items, system: { ...actor.system, orders: ORDERS[actor.type] ?? actor.system.orders } };
}

const isBossMove = ({ system }) =>
  (system.special?.kind ?? "none") !== "none" || ["phase", "summon"].includes(system.effect);

function pinned(_key, value) {
  for (const [path, to] of Object.entries((value?.system && PINNED[value.name]) ?? {}))
    setProperty(value.system, path, to);
  return value;
}

const read = (name) => JSON.parse(readFileSync(`build/preview/${name}.json`, "utf8"), pinned);

export function sparringWorld() {
  const [packs, { User, Actor }] = [read("packs"), read("world")];
  const played = Actor.filter(({ ownership }) => Object.keys(ownership).length > 1).map((actor) =>
    asPlayed(actor, packs["crisis-spells"].documents),
  );
  const foes = Object.entries(CAST).flatMap(([pack, identities]) =>
    identities.map((identity) =>
      packs[pack].documents.find((each) => getProperty(each, "system.identity") === identity),
    ),
  );
  for (const foe of [...foes, packs["garden-foes"].documents.find(({ name }) => name === "The Snow Queen")])
    foe.items = foe.items.filter((item) => !isBossMove(item));
  const Setting = [
    { _id: "welcomed00000000", key: "magical-heroines.welcomed", value: "true" },
    { _id: "numbersOffered00", key: "magical-heroines.numbersOffered", value: '"2"' },
  ];
  return { packs, world: { User, Actor: [...played, ...foes], Setting } };
}
