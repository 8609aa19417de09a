/** House: a monster to order, built round the usual numbers of its level. */
import type { FoeOrder, FoeRole, MadeFoe } from "../../../engine/foes.ts";
import { anyOf, shuffled } from "../../../engine/odds/random.ts";
import { recordOf } from "../../../engine/util/records.ts";
import { type UsualNumbers, usualNumbers } from "./usual.ts";
import { BLANK_EFFECT, type Effect, PASSING_STATUSES, type Stat, STATS } from "./vocabulary.ts";

type Made = MadeFoe["items"][number];

const STAT_OF: Record<FoeRole, Stat> = {
  striker: "body",
  sniper: "agility",
  guardian: "body",
  support: "magic",
  boss: "magic",
};

/** What each role has of the usual HP, and adds to the usual attack and IV. */
const SHAPE: Record<FoeRole, { hp: number; attack: number; iv: number }> = {
  striker: { hp: 0.95, attack: 1, iv: 0 },
  sniper: { hp: 0.8, attack: 0, iv: 2 },
  guardian: { hp: 1.25, attack: -1, iv: -2 },
  support: { hp: 0.95, attack: -1, iv: 1 },
  boss: { hp: 1, attack: 0, iv: 0 },
};

function movesFor({ level, role, random, pick }: FoeOrder, { attack, mp, hp, iv }: UsualNumbers): Made[] {
  const status = anyOf(PASSING_STATUSES, random);
  const spell = (kind: string, system: object, ...effects: Partial<Effect>[]): Made => ({
    name: pick(`MH.Crisis.Made.${kind}`),
    type: "spell",
    system: {
      cost: 2,
      ...system,
      effects: Object.fromEntries(effects.map((each, place) => [`effect${place}`, { ...BLANK_EFFECT, ...each }])),
    },
  });
  const hex = spell("hex", { timing: "half", school: "support" }, { kind: "inflict", status });
  const sweep = spell("sweep", { target: "row", cost: mp - 2 }, { dice: 2, value: attack - 3 });
  const ward = spell(
    "ward",
    { timing: "defence", school: "defence", target: "friend", cost: mp },
    { kind: "reduce", dice: 1, value: Math.floor(level / 2) },
  );
  const mend = spell(
    "mend",
    { timing: "half", school: "support", target: "ally", cost: mp },
    { kind: "heal", dice: 1, value: level },
  );
  const cheer = spell(
    "cheer",
    { timing: "start", school: "support", target: "friends" },
    { kind: "bonus", bonus: "weaponDamage", value: 1 },
  );
  const stop = anyOf(["damage", "check"], random);
  const needed = 9 + Math.ceil(level / 2);
  const specials = [
    spell(
      "windUp",
      {
        target: "enemies",
        special: { kind: "windUp", stop, damage: Math.round(hp / 4), stat: anyOf(STATS, random), needed },
      },
      { dice: 4, value: attack },
    ),
    spell(
      "phase",
      { target: "self", special: { kind: "phase" } },
      { kind: "bonus", bonus: "weaponDamage", value: 2, lasts: "battle" },
    ),
    spell(
      "weakPoint",
      { special: { kind: "weakPoint", stat: anyOf(STATS, random), needed } },
      { value: Math.round(hp / 6) },
    ),
  ];
  const second = spell("secondTurn", { special: { kind: "secondTurn", iv: Math.floor(iv / 2) } });
  const choices = {
    striker: [[hex], [sweep]],
    sniper: [[hex]],
    guardian: [[ward]],
    support: [
      [mend, cheer],
      [mend, hex],
    ],
  };
  return role === "boss"
    ? [sweep, hex, second, ...shuffled(specials, random).slice(1)]
    : (anyOf(choices[role], random) ?? []);
}

export function makeFoe(order: FoeOrder): MadeFoe {
  const { level, role, pick } = order;
  const [usual, shape] = [usualNumbers(level, role === "boss"), SHAPE[role]];
  const reach = role === "sniper" || role === "support" ? "ranged" : "melee";
  const weapon = {
    name: pick(`MH.Crisis.Made.${reach}`),
    type: "weapon",
    system: { attack: usual.attack + shape.attack, reach },
  };
  return {
    name: `${pick("MH.Crisis.Made.mood")} ${pick("MH.Crisis.Made.thing")}`,
    type: "monster",
    system: {
      boss: role === "boss",
      row: reach === "ranged" ? "back" : "front",
      stats: recordOf(STATS, (stat) => (stat === STAT_OF[role] ? usual.bestStat : Math.ceil(usual.bestStat / 2))),
      hp: { max: Math.round(usual.hp * shape.hp) },
      mp: { max: usual.mp },
      iv: usual.iv + shape.iv,
    },
    items: [weapon, ...movesFor(order, usual)],
  };
}
