/** Puts entries into words for the builder and for the end of a session. */
import type { Control, Picker } from "../../../../foundry/applications/wizard/wizard.ts";
import { visiblePacks } from "../../../../foundry/helpers/catalogue.ts";
import { plainText, t } from "../../../../foundry/helpers/text.ts";
import { Catalogue, packItems } from "../../data/catalogue.ts";
import type { Heroine } from "../../data/heroine.ts";
import { type CrisisItem, isCrisisItem } from "../../data/items.ts";
import type { Entry } from "../../rules/career/entries.ts";
import { EQUIPMENT, SCHOOLS, SPECIALTY_TABLES, TRACKS } from "../../rules/vocabulary.ts";
import { costText, mechanicsOf } from "../item-facts.ts";

const FILTERS: Partial<Record<Entry["type"], [string, readonly string[]]>> = {
  specialty: ["MH.Crisis.Career.Table", SPECIALTY_TABLES],
  spell: ["MH.Crisis.School", SCHOOLS],
  crisisAct: ["MH.Crisis.Track", TRACKS],
  ...Object.fromEntries(EQUIPMENT.map((type) => [type, ["TYPES.Item", EQUIPMENT]])),
};

function tagOf(entry: Entry): string {
  if (entry.type === "specialty") return entry.table;
  if (entry.type === "spell") return entry.school;
  return entry.type === "crisisAct" ? entry.track : entry.type;
}

const ORDER: string[] = [...SPECIALTY_TABLES, ...SCHOOLS, ...TRACKS, ...EQUIPMENT];

export type Behaviour<Draft> = Omit<Control<Draft>, "id" | "label"> & { caution?: string };

/** The catalogue as this user sees it, with her heroine's own items. */
export class CataloguePickers {
  catalogue = new Catalogue([], game.user);
  #fromPacks: CrisisItem[] = [];
  /** Plain text, by the HTML that it came from. */
  readonly #stories = new Map<string, string>();
  readonly #actor: Heroine | undefined;

  constructor(actor?: Heroine) {
    this.#actor = actor;
  }

  async load(): Promise<void> {
    this.#fromPacks = await packItems(visiblePacks());
  }

  /** Takes in what the GM has changed in the world since. */
  async refresh(): Promise<void> {
    this.catalogue = new Catalogue(this.#fromPacks, game.user);
    for (const entry of [...this.catalogue.entries, ...(this.#actor?.system.entries ?? [])]) {
      const item = this.#item(entry);
      if (!item || this.#stories.has(item.system.description)) continue;
      this.#stories.set(item.system.description, await plainText(item.system.description, item));
    }
  }

  #item(entry: Entry): CrisisItem | undefined {
    const hers: Item.Implementation | undefined = this.#actor?.items.get(entry.id);
    return hers && isCrisisItem(hers) ? hers : this.catalogue.item(entry);
  }

  facts(entry: Entry): string[] {
    const item = this.#item(entry);
    return item ? mechanicsOf(item) : [];
  }

  picker<Draft, Each extends Entry>(
    entries: readonly Each[],
    behave: (entry: Each) => Behaviour<Draft>,
  ): Picker<Draft> {
    const [prefix = "", ids = []] = (entries[0] && FILTERS[entries[0].type]) ?? [];
    const picks = entries
      .toSorted((a, b) => ORDER.indexOf(tagOf(a)) - ORDER.indexOf(tagOf(b)))
      .map((entry) => {
        const item = this.#item(entry);
        return {
          ...behave(entry),
          id: entry.id,
          label: entry.name,
          img: entry.img,
          facts: this.facts(entry),
          cost: item && costText(item),
          description: this.#stories.get(item?.system.description ?? "") ?? "",
          tags: [tagOf(entry)],
        };
      });
    return { filters: ids.map((id) => ({ id, label: t(`${prefix}.${id}`) })), picks };
  }
}
