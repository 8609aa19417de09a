/** Reads a character into the rules' plain data, and saves what the rules have changed. */
import type { Changes } from "../../core/foundry/boundary.ts";
import { LOWEST, storedPool, storedValue } from "../../core/foundry/pools.ts";
import { setStatuses } from "../../core/foundry/statuses.ts";
import { type Battlefield, presenceIn } from "../../core/table/combats.ts";
import type { Saving } from "../../core/table/rulebook.ts";
import { recordOf } from "../../core/values/records.ts";
import { type Avenger, MARKS } from "../rules/avenger.ts";
import type { AvengerActor } from "./avenger.ts";
import { badgeOn, statusesFor } from "./badges.ts";
import { tricksOf } from "./tricks.ts";

export function readAvenger(actor: AvengerActor, combat?: Battlefield): Avenger {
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
    type: "avenger",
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
    tricks: tricksOf(actor),
    values: { ...recordOf(MARKS, (mark) => marks[mark]), hp, real: realDamage, acted, badge: badgeOn(actor) },
  };
}

export async function writeAvenger(
  actor: AvengerActor,
  { values, maxHp }: Avenger,
  { keys, save }: Saving,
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
