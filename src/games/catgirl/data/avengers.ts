/** Reads a character into the rules' plain data, and saves what the rules have changed. */
import { recordOf } from "../../../engine/util/records.ts";
import type { EntityWrite } from "../../../foundry/battle/adapter.ts";
import { cardOf, isActionOf, mayRead } from "../../../foundry/battle/card.ts";
import { presenceIn } from "../../../foundry/battle/combats.ts";
import { messagesWhere } from "../../../foundry/battle/message-order.ts";
import { LOWEST, storedPool, storedValue } from "../../../foundry/data/pools.ts";
import type { Changes } from "../../../foundry/helpers/boundary.ts";
import { setStatuses } from "../../../foundry/helpers/statuses.ts";
import { type Avenger, MARKS } from "../rules/avenger.ts";
import { abilitiesOf } from "./abilities.ts";
import type { AvengerActor } from "./avenger.ts";
import { badgeOn, statusesFor } from "./badges.ts";

/** Whether the spell that she failed was rolled where this user could not see it. */
function failedUnseen({ uuid }: AvengerActor): boolean {
  const failed = messagesWhere((message) => isActionOf(message, uuid))
    .flatMap((message) => cardOf(message) ?? [])
    .findLast(({ history }) => history.some(({ key }) => key === "fumbled"));
  return failed !== undefined && !mayRead(failed);
}

/** As this user may know her, unless it is read for the rules to play on. */
export function readAvenger(actor: AvengerActor, combat?: Combat.Implementation, forRules = false): Avenger {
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
    rollsOwn: actor.system.orders.saves === "ask",
    temperament: actor.system.temperament,
    presence: presenceIn(combat, actor.uuid),
    bod,
    maxHp: max,
    characteristics: Object.entries(characteristics).map(([id, { name, rating }]) => ({
      id,
      name,
      rating: Math.round(rating),
    })),
    abilities: abilitiesOf(actor),
    values: {
      ...recordOf(MARKS, (mark) => marks[mark]),
      fumbled: marks.fumbled && (forRules || !failedUnseen(actor)),
      hp,
      real: realDamage,
      acted,
      badge: badgeOn(actor),
    },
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
