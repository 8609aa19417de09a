/** What a character may own, and the numbers that are typed on her sheet. */
import { sameEntry } from "../../../engine/util/entries.ts";
import { Refusal } from "../../../engine/util/refusal.ts";
import type { Resource } from "../../../foundry/applications/sheets/resource-field.ts";
import { LOWEST, storedPool } from "../../../foundry/data/pools.ts";
import { update } from "../../../foundry/helpers/boundary.ts";
import { sendChoice } from "../../../foundry/sockets/send.ts";
import { abilitiesOf, abilityFrom, isAbility } from "../data/abilities.ts";
import { adapter } from "../data/adapter.ts";
import type { AvengerActor } from "../data/avenger.ts";
import { readAvenger } from "../data/avengers.ts";
import { no } from "../rules/battle/state.ts";
import { realOf } from "../rules/health.ts";

/** She may carry two of a gadget, but has each talent once. */
export function checkItem(actor: Actor.Implementation, item: Item.Implementation): void {
  if (!isAbility(item)) throw no("notAbility", { actor: actor.name, item: item.name });
  const held = abilitiesOf(actor).find((each) => each.type === "talent" && sameEntry(each, abilityFrom(item)));
  if (held) throw new Refusal("MH.Refusal.Duplicate", { actor: actor.name, held: held.name });
}

/** HP that is typed away is not real damage. Typing real damage moves her HP along with it. */
export function resourceOf(actor: AvengerActor, id: string): Resource {
  const avenger = readAvenger(actor);
  const {
    maxHp,
    values: { hp },
  } = avenger;
  const real = realOf(avenger);
  return {
    value: id === "real" ? real : hp,
    async set(typed) {
      const wounds = id === "real" ? Math.max(0, typed) : real;
      const left = Math.max(LOWEST, Math.min(maxHp, id === "real" ? hp + real - wounds : typed));
      await update(actor, {
        "system.hp.value": storedPool(left, maxHp, LOWEST),
        "system.realDamage": Math.min(wounds, maxHp - left),
      });
      // A GM's tab works out what follows from it. With none online she does it herself.
      if (!game.users.activeGM) await sendChoice(adapter, { kind: "tidy", by: actor.uuid });
    },
  };
}
