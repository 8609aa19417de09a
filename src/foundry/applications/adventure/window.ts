/** Names what an import has left alone, and replaces those that the GM chooses. */
import { Refusal } from "../../../engine/util/refusal.ts";
import { requireKnownWorld } from "../../data/data-version.ts";
import type { WindowOptions } from "../../helpers/app-types.ts";
import { tryUpdate } from "../../helpers/boundary.ts";
import { templatePath } from "../../helpers/system.ts";
import { confirm, inform, listed, t } from "../../helpers/text.ts";
import { clickActions } from "../frame.ts";
import { LiveWindow } from "../live-window.ts";

export type Source = Record<string, unknown> & { _id: string; name?: string };

/** Stored data, by the name of its kind of document. */
export type Planned = Record<string, Source[]>;

type Stored = foundry.abstract.Document.Any & { name: string | null; img?: string | null };

interface Kept {
  uuid: string;
  source: Source;
}

const inWorld = ({ uuid }: Kept): Stored | null => fromUuidSync(uuid) as Stored | null;

const namesIn = (names: unknown[]): string => listed(names.filter(Boolean).map(String));

class KeptWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["mh-import"],
    position: { width: 480 },
    window: { icon: "fa-solid fa-download", resizable: true },
    actions: clickActions<KeptWindow>({
      choose({ id = "" }) {
        if (!this.#chosen.delete(id)) this.#chosen.add(id);
        return this.render();
      },
      all() {
        for (const { uuid } of this.#kept) this.#chosen.add(uuid);
        return this.render();
      },
      keep() {
        return this.close();
      },
      replace() {
        return this.#replace();
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("core/import") } };

  readonly #name: string;
  readonly #added: string;
  readonly #kept: Kept[];
  readonly #chosen = new Set<string>();

  constructor(name: string, added: string, kept: Kept[]) {
    super();
    this.#name = name;
    this.#added = added;
    this.#kept = kept;
  }

  override get title(): string {
    return t("MH.Adventure.Title", { name: this.#name });
  }

  protected override view(): object {
    const rows = this.#kept.flatMap((kept) => {
      const { uuid, source } = kept;
      const stored = inWorld(kept);
      if (!stored) return [];
      const was = stored.name !== source.name && t("MH.Adventure.Was", { name: source.name ?? "" });
      return { id: uuid, name: stored.name, img: "img" in stored && stored.img, was, chosen: this.#chosen.has(uuid) };
    });
    const added = this.#added ? t("MH.Adventure.Added", { names: this.#added }) : t("MH.Adventure.NothingAdded");
    return { added, rows, any: this.#chosen.size > 0 };
  }

  async #replace(): Promise<void> {
    requireKnownWorld();
    const chosen = this.#kept.filter(({ uuid }) => this.#chosen.has(uuid));
    const names = namesIn(chosen.map((each) => inWorld(each)?.name));
    if (!(await confirm("MH.Adventure.Replace", t("MH.Adventure.Question", { names })))) return;
    for (const kept of chosen) {
      const { _id, _stats, ownership, folder, sort, ...data } = kept.source;
      const stored = inWorld(kept);
      if (stored && !(await tryUpdate(stored, data, { diff: false, recursive: false })))
        throw new Refusal("MH.Data.Refused", { name: stored.name ?? "" });
    }
    inform("MH.Adventure.Done", { names });
    await this.close();
  }
}

/** Folders are left out of both lists: nothing is lost with one. */
const entriesOf = (planned: Planned): Kept[] =>
  Object.entries(planned).flatMap(([kind, sources]) =>
    kind === "Folder" ? [] : sources.map((source) => ({ uuid: `${kind}.${source._id}`, source })),
  );

export async function offerReplacing(name: string, added: Planned, kept: Planned): Promise<void> {
  const entries = entriesOf(kept);
  const names = namesIn(entriesOf(added).map(({ source }) => source.name));
  if (entries.length) await new KeptWindow(name, names, entries).render({ force: true });
}
