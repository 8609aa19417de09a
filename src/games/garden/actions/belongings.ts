/** What a character may own, and the numbers that are typed on her sheet. */
import { sameEntry } from "../../../engine/util/entries.ts";
import { Refusal } from "../../../engine/util/refusal.ts";
import type { Resource } from "../../../foundry/applications/sheets/resource-field.ts";
import { LOWEST, storedPool, storedValue } from "../../../foundry/data/pools.ts";
import { update } from "../../../foundry/helpers/boundary.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { sendChoice } from "../../../foundry/sockets/send.ts";
import { adapter } from "../data/adapter.ts";
import type { Character } from "../data/characters.ts";
import { isPower, powerFrom, powersOf } from "../data/power.ts";
import { no } from "../rules/battle/state.ts";
import { lacksParent, parentOf } from "../rules/powers.ts";

export function checkItem(actor: Actor.Implementation, item: Item.Implementation): void {
  const words = { actor: actor.name, item: item.name, type: t(`TYPES.Item.${item.type}`) };
  if (!isPower(item)) throw no("notPower", words);
  const [power, held] = [powerFrom(item), powersOf(actor)];
  const twin = held.find((each) => sameEntry(each, power));
  if (twin) throw new Refusal("MH.Refusal.Duplicate", { ...words, held: twin.name });
  if (lacksParent(power, held)) throw no("needsParent", { ...words, parent: power.parent });
}

export function checkRemoval(actor: Actor.Implementation, item: Item.Implementation): void {
  const held = powersOf(actor);
  const upgrade = held.find((each) => parentOf(each, held)?.id === item.id);
  if (upgrade) throw no("hasUpgrade", { item: item.name, upgrade: upgrade.name });
}

export function resourceOf(actor: Character, id: string): Resource | undefined {
  if (id !== "hp" && id !== "warmth") return undefined;
  const { max } = actor.system[id];
  return {
    value: storedValue(actor, id, max, LOWEST),
    async set(value) {
      await update(actor, { [`system.${id}.value`]: storedPool(value, max, LOWEST) });
      // A GM's tab works out what follows from it, such as detransforming. With none online she does it herself.
      if (!game.users.activeGM) await sendChoice(adapter, { kind: "tidy", by: actor.uuid });
    },
  };
}
