/** Reads a knight or a foe into the rules' plain data, and saves what the rules have changed. */
import type { Changes } from "../../core/foundry/boundary.ts";
import { LOWEST, storedPool, storedValue } from "../../core/foundry/pools.ts";
import { type Battlefield, combatOf, presenceIn } from "../../core/table/combats.ts";
import type { Saving } from "../../core/table/rulebook.ts";
import { isOneOf, recordOf } from "../../core/values/records.ts";
import { type Fighter, FOOTING_KEYS, FRESH_FOOTING } from "../rules/battle/fighter.ts";
import { isKnight } from "./cast.ts";
import type { Character } from "./characters.ts";
import { powersOf } from "./power.ts";
import { matchTokens, otherShape, shapeChanges } from "./shapes.ts";

export function readFighter(actor: Character, combat: Battlefield | undefined = combatOf(actor.uuid)): Fighter {
  const { drive, heart, hp, footing } = actor.system;
  const battle = combat?.uuid ?? "";
  const other = isKnight(actor) ? otherShape(actor) : undefined;
  return {
    kind: actor.type,
    id: actor.uuid,
    name: actor.name,
    img: actor.img ?? "",
    otherName: other?.name ?? "",
    otherImg: other?.img ?? "",
    drive,
    heart,
    maxHp: hp.max,
    powers: powersOf(actor),
    presence: presenceIn(combat, actor.uuid),
    values: {
      ...(footing.battle === battle ? recordOf(FOOTING_KEYS, (key) => footing[key]) : FRESH_FOOTING),
      hp: storedValue(actor, "hp", hp.max, LOWEST),
      warmth: storedValue(actor, "warmth", heart, LOWEST),
      transformed: !isKnight(actor) || actor.system.transformed,
    },
    battle,
  };
}

export async function writeFighter(actor: Character, fighter: Fighter, { keys, save }: Saving): Promise<void> {
  const { values, battle, maxHp, heart } = fighter;
  const changes: Changes = {};
  if (keys.includes("hp")) changes["system.hp.value"] = storedPool(values.hp, maxHp, LOWEST);
  if (keys.includes("warmth")) changes["system.warmth.value"] = storedPool(values.warmth, heart, LOWEST);
  if (keys.some((key) => isOneOf(FOOTING_KEYS, key)))
    changes["system.footing"] = { battle, ...recordOf(FOOTING_KEYS, (key) => values[key]) };
  const turns = isKnight(actor) && values.transformed !== actor.system.transformed;
  await save({ ...changes, ...(turns && shapeChanges(actor)) });
  if (isKnight(actor) && keys.includes("transformed")) await matchTokens(actor);
}
