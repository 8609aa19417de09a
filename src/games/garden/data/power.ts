import { looseFields } from "../../../engine/util/loose.ts";
import { choice, flag, html, text, wholeNumber } from "../../../foundry/data/fields.ts";
import { alters, EntryData } from "../../../foundry/data/model.ts";
import { type Changes, update } from "../../../foundry/helpers/boundary.ts";
import { type Power, slugOf } from "../rules/powers.ts";
import { EFFECT_IDS, MAX_STAT, RAISES } from "../rules/vocabulary.ts";

const RAISE_CHOICES = ["unchosen", ...RAISES] as const;

const powerSchema = () => ({
  slug: text(),
  description: html(),
  effect: choice(EFFECT_IDS, "beam"),
  /** The name of its parent power. A data model has a `parent` of its own. */
  upgrades: text(),
  cost: wholeNumber(2, 0, MAX_STAT),
  bonus: wholeNumber(3, 0, MAX_STAT),
  raises: choice(RAISE_CHOICES, "unchosen"),
  merchandise: flag(),
  who: text(),
  call: text(),
});

export class PowerData extends EntryData<ReturnType<typeof powerSchema>> {
  static override defineSchema = powerSchema;

  /** A renamed power keeps the upgrades that knew it only by its name. */
  override async checkEdit(changes: Changes): Promise<void> {
    const item: Item.Implementation = this.parent;
    const former = slugOf(item.name);
    if (!alters(item, changes, "name") || slugOf(this.slug) === former) return;
    const upgradesAmong = (items: Item.Implementation[]): PowerItem[] =>
      items.filter(isPower).filter(({ system }) => slugOf(system.upgrades) === former);
    const [inWorld, hers] = [upgradesAmong(game.items.contents), upgradesAmong(item.actor?.items.contents ?? [])];
    if (this.slug)
      for (const each of item.actor ? hers : inWorld) await update(each, { "system.upgrades": changes.name });
    else if (inWorld.length + hers.length && !alters(item, changes, "system.slug"))
      Object.assign(changes, { system: { ...looseFields(changes.system), slug: former } });
  }
}

export type PowerItem = Item.Implementation & { type: "power"; system: PowerData };

export const isPower = (item: Item.Implementation): item is PowerItem => item.type === "power";

export function powerFrom(item: PowerItem, id = item.id ?? ""): Power {
  const { slug, effect, upgrades, cost, bonus, raises, merchandise, who } = item.system;
  const named = { id, type: item.type, name: item.name, img: item.img ?? "", slug };
  return { ...named, effect, parent: upgrades, cost, bonus, raises, merchandise, who };
}

export function powersOf(actor: Actor.Implementation): Power[] {
  const items: Item.Implementation[] = actor.items.contents;
  return items
    .filter(isPower)
    .sort((a, b) => a.sort - b.sort)
    .map((item) => powerFrom(item));
}
