/** Reads a knight or a foe into the rules' plain data, and saves what the rules have changed. */
import { isOneOf, recordOf } from "../../../engine/util/records.ts";
import type { EntityWrite } from "../../../foundry/battle/adapter.ts";
import { combatOf, presenceIn } from "../../../foundry/battle/combats.ts";
import { LOWEST, storedPool, storedValue } from "../../../foundry/data/pools.ts";
import { COMBAT_STATE } from "../../../foundry/data/stored-names.ts";
import type { Changes } from "../../../foundry/helpers/boundary.ts";
import { COMBAT_STATE_KEYS, type Fighter, FRESH_COMBAT_STATE } from "../rules/battle/fighter.ts";
import { RAISES } from "../rules/vocabulary.ts";
import { isKnight } from "./actors.ts";
import type { Character } from "./characters.ts";
import { powersOf } from "./power.ts";
import { otherShape, shapeChanges, matchTokens } from "../../../foundry/data/shapes.ts";

export function readFighter(
  actor: Character,
  combat: Combat.Implementation | undefined = combatOf(actor.uuid),
): Fighter {
  const { drive, heart, hp, [COMBAT_STATE]: combatState } = actor.system;
  const battle = combat?.uuid ?? "";
  // What she has raised just before a battle lasts into it.
  const lasting = combatState.battle === battle ? COMBAT_STATE_KEYS : combatState.battle ? [] : RAISES;
  const other = isKnight(actor) ? otherShape(actor) : undefined;
  return {
    kind: actor.type,
    id: actor.uuid,
    name: actor.name,
    img: actor.img ?? "",
    otherName: other?.name ?? "",

    drive,
    heart,
    maxHp: hp.max,
    powers: powersOf(actor),
    ...(isKnight(actor)
      ? { rollsOwn: actor.system.orders.defence === "always" }
      : { temperament: actor.system.temperament }),
    presence: presenceIn(combat, actor.uuid),
    values: {
      ...FRESH_COMBAT_STATE,
      ...recordOf(lasting, (key) => combatState[key]),
      hp: storedValue(actor, "hp", hp.max, LOWEST),
      warmth: storedValue(actor, "warmth", heart, LOWEST),
      transformed: !isKnight(actor) || actor.system.transformed,
    },
    battle,
  };
}

export async function writeFighter(
  actor: Actor.Implementation,
  fighter: Fighter,
  { keys, save }: EntityWrite,
): Promise<void> {
  const { values, battle, maxHp, heart } = fighter;
  const changes: Changes = {};
  if (keys.includes("hp")) changes["system.hp.value"] = storedPool(values.hp, maxHp, LOWEST);
  if (keys.includes("warmth")) changes["system.warmth.value"] = storedPool(values.warmth, heart, LOWEST);
  if (keys.some((key) => isOneOf(COMBAT_STATE_KEYS, key)))
    changes[`system.${COMBAT_STATE}`] = { battle, ...recordOf(COMBAT_STATE_KEYS, (key) => values[key]) };
  const turns = isKnight(actor) && values.transformed !== actor.system.transformed;
  await save({ ...changes, ...(turns && shapeChanges(actor)) });
  if (isKnight(actor) && keys.includes("transformed")) await matchTokens(actor);
}
