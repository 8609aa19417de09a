/** House: a foe to order. It is built like a knight, with more points at each level. */
import type { FoeOrder, FoeRole, MadeFoe } from "../../../engine/foes.ts";
import { anyOf } from "../../../engine/odds/random.ts";
import { clamp } from "../../../engine/util/records.ts";
import type { Effect } from "./vocabulary.ts";

/** The share of its points that go to Drive, and of the usual HP that it has. */
const SHAPE: Record<FoeRole, { drive: number; hp: number }> = {
  striker: { drive: 0.7, hp: 1 },
  sniper: { drive: 0.35, hp: 0.7 },
  guardian: { drive: 0.5, hp: 1.4 },
  support: { drive: 0.4, hp: 1 },
  boss: { drive: 0.45, hp: 4 },
};

/** Each set of powers that a role may have, as their effects, costs and bonuses. */
const KITS: Record<FoeRole, [Effect, number, number][][]> = {
  striker: [[["step", 2, 1]], [["driveAttack", 0, 1]]],
  sniper: [
    [["beam", 2, 2]],
    [
      ["beam", 2, 2],
      ["charge", 2, 0],
    ],
  ],
  guardian: [
    [
      ["shield", 2, 2],
      ["shareShield", 0, 0],
    ],
    [
      ["shield", 2, 2],
      ["reflect", 0, 0],
    ],
  ],
  support: [
    [
      ["heal", 2, 0],
      ["beam", 2, 1],
    ],
    [
      ["bind", 3, 0],
      ["beam", 2, 1],
    ],
  ],
  boss: [
    [
      ["beam", 2, 4],
      ["barrage", 0, 0],
      ["charge", 2, 0],
      ["phase", 0, 3],
    ],
    [
      ["beam", 2, 4],
      ["charge", 2, 0],
      ["bind", 3, 0],
      ["phase", 0, 3],
    ],
  ],
};

export function makeFoe({ level, role, random, pick }: FoeOrder): MadeFoe {
  const points = 4 + level + (role === "boss" ? 5 : 0);
  const drive = clamp(Math.round(points * SHAPE[role].drive), 1, points - 1);
  const rank = role === "boss" ? "noble" : level > 1 ? "soldier" : "minion";
  return {
    name: `${pick("MH.Garden.Made.cold")} ${pick(`MH.Garden.Made.${role === "boss" ? "noble" : "creature"}`)}`,
    type: "winterFoe",
    system: { rank, drive, heart: points - drive, hp: { max: Math.round((2 + level) * SHAPE[role].hp) } },
    items: (anyOf(KITS[role], random) ?? []).map(([effect, cost, bonus]) => ({
      name: pick(`MH.Garden.Made.${effect}`),
      type: "power",
      system: { effect, cost, bonus },
    })),
  };
}
