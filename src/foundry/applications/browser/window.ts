/** The compendium browser. For a GM who is looking at foes, it has the workshop beside it. */
import { type BrowserEntry, entriesOf, FOE, kindName } from "./entries.ts";
import type { Field } from "../form-fields.ts";
import { cannot } from "../../../engine/util/refusal.ts";
import { combatAt } from "../../battle/combats.ts";
import { addToBattle } from "../../battle/roster.ts";
import { runtimeOf } from "../../games/registry.ts";
import type { WindowOptions, Context, RenderOptions } from "../../helpers/app-types.ts";
import { openSheet, findActor, findItem } from "../../helpers/boundary.ts";
import { closest } from "../../helpers/dom.ts";
import { searcher } from "../../helpers/search.ts";
import { templatePath } from "../../helpers/system.ts";
import { t } from "../../helpers/text.ts";
import { oneOpen } from "../../helpers/windows.ts";
import { clickActions } from "../frame.ts";
import { LiveWindow } from "../live-window.ts";
import { Workshop } from "./workshop.ts";
import { battleOfCopy } from "../../battle/copies.ts";

const PAGE = 40;
/** A search gives the best first, and drawing rows is most of what a keystroke costs. This many fill the window. */
const BEST = 12;

const FILTERS = {
  kind: { label: "MH.Browser.Kind", name: kindName },
  level: { label: "MH.Foe.Level", name: String },
  role: { label: "MH.Foe.RoleLabel", name: (role: string) => t(`MH.Foe.Role.${role}`) },
  cost: { label: "MH.Browser.Cost", name: String },
};
type Filter = keyof typeof FILTERS;
const FILTER_KEYS = Object.keys(FILTERS) as Filter[];

/** Counts the changes to the world's own entries, so that a keystroke need not read them all again. */
let edits = 0;
for (const action of ["create", "update", "delete"] as const) {
  Hooks.on(`${action}Item`, (item: Item.Implementation) => void (item.actor?.hasPlayerOwner || edits++));
  Hooks.on(
    `${action}Actor`,
    (actor: Actor.Implementation) => void (actor.hasPlayerOwner || actor.isToken || battleOfCopy(actor) || edits++),
  );
}

class Browser extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["mh-browser"],
    position: { width: 560, height: 620 },
    window: { title: "MH.Browser.Title", icon: "fa-solid fa-magnifying-glass", resizable: true },
    actions: clickActions<Browser>({
      open: async ({ id }) => openSheet((await findActor(id)) ?? (await findItem(id)) ?? undefined),
      async add({ id }) {
        await this.#add(await findActor(id));
      },
      more() {
        this.#shown += 4 * PAGE;
        return this.render();
      },
      another() {
        this.#workshop.another();
        return this.render();
      },
      async make() {
        const foe = await this.#workshop.make();
        await (this.#battle ? this.#add(foe) : openSheet(foe ?? undefined));
        await this.render();
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("core/browser") } };

  readonly #game: string;
  readonly #combat: Combat.Implementation | undefined;
  readonly #workshop: Workshop;
  readonly #answers: Record<string, string>;
  #shown = PAGE;
  /** Kept from one keystroke to the next. */
  #list: { edits: number; all: BrowserEntry[]; find: (typed: string) => BrowserEntry[]; filters?: Field[] } | undefined;

  constructor(gameId: string, combat?: Combat.Implementation) {
    super({ classes: [`mh-${gameId}`], ...(game.user.isGM && { position: { width: 860 } }) });
    this.#game = gameId;
    this.#combat = combat;
    this.#workshop = new Workshop(gameId);
    this.#answers = combat ? { kind: FOE } : {};
  }

  get #battle(): Combat.Implementation | undefined {
    return combatAt(this.#combat?.uuid);
  }

  async #add(actor: Actor.Implementation | null): Promise<void> {
    if (!actor || !this.#battle) throw cannot(actor ? "noBattle" : "gone");
    await addToBattle((await runtimeOf(this.#game)).battle.roster, this.#battle, actor);
  }

  /** Each offers what the entries of the chosen kind have, and is left out when they have nothing. */
  #filters(all: BrowserEntry[]): Field[] {
    const { kind } = this.#answers;
    return FILTER_KEYS.flatMap((key) => {
      const among = key === "kind" || !kind ? all : all.filter((each) => each.kind === kind);
      const options = [...new Set(among.map((each) => each[key]))]
        .filter(Boolean)
        .map((value) => ({ value, label: FILTERS[key].name(value), selected: value === this.#answers[key] }))
        .sort((a, b) => Number(a.value) - Number(b.value) || a.label.localeCompare(b.label));
      const any = { value: "", label: t("MH.Foe.Any"), selected: false };
      return options.length ? { name: key, label: t(FILTERS[key].label), options: [any, ...options] } : [];
    });
  }

  protected override async view(): Promise<object> {
    if (this.#list?.edits !== edits) {
      const [seen, all] = [edits, await entriesOf(this.#game)];
      this.#list = { edits: seen, all, find: searcher(all, (each) => each) };
    }
    const { search = "", ...chosen } = this.#answers;
    const found = this.#list
      .find(search)
      .filter((each) => FILTER_KEYS.every((key) => !chosen[key] || each[key] === chosen[key]));
    const adds = this.#battle !== undefined;
    const rows = found.slice(0, this.#shown).map((each) => ({ ...each, adds: adds && each.documentName === "Actor" }));
    return {
      adds,
      rows,
      search: { name: "search", label: t("MH.Wizard.Search"), value: search },
      filters: (this.#list.filters ??= this.#filters(this.#list.all)),
      count: t("MH.Browser.Count", { shown: rows.length, count: found.length }),
      more: found.length > rows.length,
      workshop: game.user.isGM && chosen.kind === FOE && (await this.#workshop.view()),
    };
  }

  protected override onInput({ name, value }: HTMLInputElement): unknown {
    if (name === "kind") for (const key of FILTER_KEYS) this.#answers[key] = "";
    (name in this.#workshop.answers ? this.#workshop.answers : this.#answers)[name] = value;
    if (name !== "search") delete this.#list?.filters;
    this.#shown = this.#answers.search?.trim() ? BEST : PAGE;
    return this.render();
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector<HTMLElement>("[name=search]")?.focus();
    this.element.addEventListener("dragstart", (event) => {
      const { type, uuid } = closest(event, "[data-uuid]")?.dataset ?? {};
      if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
    });
  }
}

const show = oneOpen();

/** With a battle it begins at the foes, and can add them to it. */
export async function openBrowser(gameId: string, combat?: Combat.Implementation): Promise<void> {
  await show(new Browser(gameId, combat));
}
