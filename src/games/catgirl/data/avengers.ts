/** Reads a character into the rules' plain data, and saves what the rules have changed. */
import { recordOf } from "../../../engine/util/records.ts";
import type { EntityWrite } from "../../../foundry/battle/adapter.ts";
import { presenceIn } from "../../../foundry/battle/combats.ts";
import { LOWEST, storedPool, storedValue } from "../../../foundry/data/pools.ts";
import type { Changes } from "../../../foundry/helpers/boundary.ts";
import { setStatuses } from "../../../foundry/helpers/statuses.ts";
import { type Avenger, MARKS } from "../rules/avenger.ts";
import { abilitiesOf } from "./abilities.ts";
import type { AvengerActor } from "./avenger.ts";
import { badgeOn, statusesFor } from "./badges.ts";

export function readAvenger(actor: AvengerActor, combat?: Combat.Implementation): Avenger {
  const {
    kind,
    bod,
    hp: { max },
    characteristics,
    realDamage,
    marks,
    acted,
  } = actor.system;
  const hp = storedValue(actor, "hp", max, LOWEST);
  return {
    id: actor.uuid,
    name: actor.name,
    img: actor.img ?? "",
    kind,
    played: actor.hasPlayerOwner,
    presence: presenceIn(combat, actor.uuid),
    bod,
    maxHp: max,
    characteristics: Object.entries(characteristics).map(([id, { name, rating }]) => ({
      id,
      name,
      rating: Math.round(rating),
    })),
    abilities: abilitiesOf(actor),
    values: { ...recordOf(MARKS, (mark) => marks[mark]), hp, real: realDamage, acted, badge: badgeOn(actor) },
  };
}

export async function writeAvenger(
  actor: Actor.Implementation,
  { values, maxHp }: Avenger,
  { keys, save }: EntityWrite,
): Promise<void> {
  const stored: Record<string, Changes | undefined> = {
    hp: { "system.hp.value": storedPool(values.hp, maxHp, LOWEST) },
    real: { "system.realDamage": values.real },
    acted: { "system.acted": values.acted },
    ...recordOf(MARKS, (mark) => ({ [`system.marks.${mark}`]: values[mark] })),
  };
  await save(Object.fromEntries(keys.flatMap((key) => Object.entries(stored[key] ?? {}))));
  if (keys.includes("badge")) await setStatuses(actor, statusesFor(values.badge));
}
