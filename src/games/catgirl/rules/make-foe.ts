/** House: a rival or an extra to order. */
import type { FoeOrder, FoeRole, MadeFoe } from "../../../engine/foes.ts";
import { anyOf } from "../../../engine/odds/random.ts";

const HP_SHARE: Record<FoeRole, number> = { striker: 1, sniper: 0.75, guardian: 1.25, support: 1, boss: 4 };

export function makeFoe({ level, role, random, pick }: FoeOrder): MadeFoe {
  const isBoss = role === "boss";
  const rating = 4 + Math.ceil(level / 2) + (isBoss ? 3 : 0);
  const bonus = Math.floor(level / 2) + Number(isBoss);
  const talent = (kind: string, system: object): MadeFoe["items"][number] => ({
    name: pick(`MH.Catgirl.Made.${kind}`),
    type: "talent",
    system: { use: "attack", source: "gagWeapon", rating, ...system },
  });
  const blow = talent("blow", { formula: `1D+${bonus + 1}` });
  const wallop = talent("wallop", { source: "clobber", formula: `2D+${bonus}`, difficulty: "hard" });
  const shot = talent("shot", { formula: `1D+${bonus}`, difficulty: "easy" });
  const splash = talent("splash", { formula: `1D+${bonus}`, area: true, save: true });
  const armour = talent("armour", { use: "armour", rating: 1 + Math.floor(level / 5) });
  const mend = talent("mend", { use: "heal", formula: `1D+${bonus}` });
  const kits = {
    striker: [[blow], [blow, wallop]],
    sniper: [[shot]],
    guardian: [[blow, armour]],
    support: [[shot, mend]],
    boss: [
      [wallop, splash],
      [blow, splash, armour],
    ],
  };
  return {
    name: isBoss
      ? `${pick("MH.Catgirl.Made.first")} ${pick("MH.Catgirl.Made.last")}`
      : `${pick("MH.Catgirl.Made.make")} ${pick("MH.Catgirl.Made.extra")}`,
    type: "avenger",
    system: {
      kind: isBoss ? "bunnygirl" : "cannonFodder",
      bod: rating,
      hp: { max: Math.round((5 + 2 * level) * HP_SHARE[role]) },
      characteristics: {},
    },
    items: anyOf(kits[role], random) ?? [],
  };
}
