import { Refusal } from "../../../engine/util/refusal.ts";
import { combatOf } from "../../battle/combats.ts";
import type { GameActions } from "../../games/definition.ts";
import { actionsFor, gameOfType, isStowed, openBoard, typeDefinition } from "../../games/registry.ts";
import type { SheetOptions } from "../../helpers/app-types.ts";
import { requireOwner } from "../../helpers/arguments.ts";
import { createEmbedded, findItem, openPack, openSheet, sourceOf, update } from "../../helpers/boundary.ts";
import { copyOf, nextSort } from "../../helpers/rewrite.ts";
import { isStatusMarker, setStatuses } from "../../helpers/statuses.ts";
import { SYSTEM_ID, systemPath } from "../../helpers/system.ts";
import { attempt, enrich, inform, t } from "../../helpers/text.ts";
import { sendCommand } from "../../sockets/send.ts";
import { type Actions, prepareFrame } from "../frame.ts";
import { wantsDialog } from "../roll-dialog/roll-dialog.ts";
import { openRules } from "../rules-journal.ts";
import { bindResources, type Resource } from "./resource-field.ts";
import { bindRollDrags } from "./roll-drags.ts";
import { confirmRemoval, editorView, removeEntry } from "./sheet-common.ts";
import { drawnFace } from "../../show/faces.ts";
import { isEveryday } from "../../data/shapes.ts";
import { tacticsOf } from "../../battle/foes.ts";

/** As much of the sheet as its controller needs. */
export interface Frame {
  readonly actor: Actor.Implementation;
  readonly isEditable: boolean;
  readonly element: HTMLElement;
  readonly tabGroups: Record<string, string | null>;
  render(): Promise<unknown>;
  changeTab(tab: string, group: string): void;
}

/** What every game's actor sheet shows and does: the play and edit modes, owned items, effects, resource fields and drops. */
export abstract class SheetController {
  protected readonly sheet: Frame;
  #editing = false;
  readonly #expanded = new Set<string>();

  constructor(sheet: Frame) {
    this.sheet = sheet;
  }

  protected get actor(): Actor.Implementation {
    return this.sheet.actor;
  }

  protected get isEditable(): boolean {
    return this.sheet.isEditable;
  }

  /** What the game's template shows, for a user who may see the whole sheet. */
  protected abstract view(): object | Promise<object>;

  protected abstract resource(id: string): Resource | undefined;

  protected get editing(): boolean {
    return this.#editing && this.isEditable;
  }

  async context(options: SheetOptions): Promise<object> {
    const { actor } = this;
    if (options.isFirstRender) this.#editing = options.renderContext === "createActor";
    const context = {
      name: actor.name,
      // The form saves the picture that it shows while she is editing.
      img: (!this.editing && drawnFace(actor)) || actor._source.img,
      hasLook: this.isEditable && !actor.pack && typeDefinition(actor.type)?.face !== undefined,
      herTitle: !isEveryday(actor) && sourceOf(actor, "system.title"),
      storedName: actor._source.name,
      limited: actor.limited,
      editing: this.editing,
      tools: true,
      tactics: tacticsOf(actor),
      biography: await editorView(actor, "system.biography", this.isEditable),
    };
    return actor.limited ? context : { ...context, ...(await this.view()), effects: this.#effects() };
  }

  /** Called once for each opening of the sheet. */
  attach(frame: HTMLElement): void {
    prepareFrame(frame);
    bindResources(frame, this.actor.uuid, (id) => (this.isEditable ? this.resource(id) : undefined));
    bindRollDrags(frame, this.actor);
  }

  run(action: string, data: DOMStringMap, event: MouseEvent): unknown {
    return { ...this.#viewActions(), ...(this.isEditable && this.ownerActions()) }[action]?.(data, event);
  }

  #effects(): object[] {
    const effects = [...this.actor.allApplicableEffects()].filter((effect) => !isStatusMarker(effect));
    return effects.map(({ uuid, name, disabled, parent }) => ({
      id: uuid,
      name,
      enabled: !disabled,
      stowed: parent instanceof CONFIG.Item.documentClass && isStowed(parent),
    }));
  }

  /** The part of an item's row that is the same in every game. */
  protected async itemRow(item: Item.Implementation): Promise<object> {
    const expanded = this.#expanded.has(item.id ?? "");
    return {
      id: item.id,
      name: item.name,
      img: item.img,
      expanded,
      description: expanded ? await enrich(String(sourceOf(item, "system.description")), item) : "",
    };
  }

  protected sortedItems(...types: string[]): Item.Implementation[] {
    return this.actor.items.filter((item) => types.includes(item.type)).sort((a, b) => a.sort - b.sort);
  }

  protected ownedItem({ item }: DOMStringMap): Item.Implementation {
    const found = this.actor.items.get(item ?? "");
    if (!found) throw new Refusal("MH.Refusal.ItemGone");
    return found;
  }

  #viewActions(): Actions {
    return {
      expandItem: ({ item = "" }) => {
        if (!this.#expanded.delete(item)) this.#expanded.add(item);
        return this.sheet.render();
      },
      openItem: (data) => openSheet(this.ownedItem(data), this.editing ? { renderContext: "editItem" } : {}),
      openRules: ({ page = gameOfType(this.actor.type)?.id ?? "", anchor }) => openRules(page, anchor),
      print: async () => (await import("./print.ts")).printSheet(this.actor, this.sheet.element),
    };
  }

  protected ownerActions(): Actions {
    const { actor } = this;
    return {
      toggleMode: () => {
        this.#editing = !this.#editing;
        return this.sheet.render();
      },
      rollStat: ({ stat = "" }, event) => actor.rollCheck(stat, { dialog: wantsDialog(event) }),
      askCheck: ({ stat = "" }) => actor.rollCheck(stat, { dialog: true }),
      toggleStatus: ({ status = "" }) => setStatuses(actor, { [status]: !actor.statuses.has(status) }),
      useItem: (data, event) => this.ownedItem(data).use({ dialog: wantsDialog(event) }),
      showItem: (data) => this.ownedItem(data).show(),
      createItem: async ({ type = "" }) => {
        const name = t("MH.Sheet.NewItem", { type: t(`TYPES.Item.${type}`) });
        const [item] = await createEmbedded(actor, "Item", [
          { type, name, sort: nextSort(actor), ...(await actionsFor(actor)).arrival?.(actor, type) },
        ]);
        await openSheet(item, { renderContext: "createItem" });
      },
      removeItem: async (data) => {
        if (await confirmRemoval(this.ownedItem(data).name)) await this.ownedItem(data).delete();
      },
      makeLook: async () => (await import("../show/look-maker.ts")).openLookMaker(actor),
      refresh: async () => (await import("../refresh/items-window.ts")).openRefresh(actor),
      browse: ({ pack = "" }) => openPack(`${SYSTEM_ID}.${pack}`),
      openBoard: () => openBoard(gameOfType(actor.type)?.id ?? "", combatOf(actor.uuid) ?? null),
      removeEntry: ({ path }) => removeEntry(actor, path),
      ...this.#effectActions(),
    };
  }

  #effectActions(): Actions {
    const find = ({ effect = "" }: DOMStringMap): ActiveEffect.Implementation | undefined =>
      [...this.actor.allApplicableEffects()].find(({ uuid }) => uuid === effect);
    return {
      createEffect: async () => {
        const data = { name: t("MH.Sheet.NewEffect"), img: systemPath("icons/core/effect.svg") };
        const [effect] = await createEmbedded(this.actor, "ActiveEffect", [data]);
        await openSheet(effect);
      },
      openEffect: (data) => openSheet(find(data)),
      toggleEffect: async (data) => {
        const effect = find(data);
        if (effect) await update(effect, { disabled: !effect.disabled });
      },
      removeEffect: async (data) => {
        const effect = find(data);
        if (effect && (await confirmRemoval(effect.name))) await effect.delete();
      },
    };
  }

  // One at a time, so that the second of two quick drops sees the first and is refused as a duplicate.
  #drops: Promise<unknown> = Promise.resolve();

  dropItem(item: Item.Implementation): Promise<Item.Implementation | null> {
    const added = this.#drops.then(() => attempt(() => this.#add(item)));
    this.#drops = added.catch(() => null);
    return added;
  }

  /** What dropping another actor on this sheet means, if anything. */
  protected relateTo?(other: Actor.Implementation): Promise<void>;

  dropActor(other: Actor.Implementation): Promise<Actor.Implementation | null> {
    return attempt(async () => {
      if (!this.relateTo) return null;
      requireOwner(this.actor);
      await this.relateTo(other);
      return other;
    });
  }

  async #add(item: Item.Implementation): Promise<Item.Implementation | null> {
    const { actor } = this;
    const actions = await actionsFor(actor);
    const moves = item.actor && !item.pack && !actor.pack && actions.isEquipment?.(item);
    const added = moves
      ? await findItem(
          await sendCommand(gameOfType(actor.type)?.id ?? "", "giveItem", { item: item.uuid, to: actor.uuid }),
        )
      : await this.#copy(item, actions);
    if (added && moves) inform("MH.Sheet.Given", { item: added.name, name: actor.name });
    if (added) this.revealItem(added);
    return added;
  }

  async #copy(item: Item.Implementation, actions: GameActions): Promise<Item.Implementation | null> {
    const { actor } = this;
    requireOwner(actor);
    actions.checkItem(actor, item);
    const data = copyOf(item, { sort: nextSort(actor), ...actions.arrival?.(actor, item.type) });
    return (await createEmbedded(actor, "Item", [data]))[0] ?? null;
  }

  /** Turns to the tab that lists the item, so that a drop never seems to have done nothing. */
  protected revealItem(item: Item.Implementation): void {
    const lists = [...this.sheet.element.querySelectorAll<HTMLElement>(`[data-lists~="${item.type}"]`)];
    const tabs = lists.flatMap((list) => list.closest<HTMLElement>(".tab")?.dataset.tab ?? []);
    const [first] = tabs;
    if (first && !tabs.includes(this.sheet.tabGroups.primary ?? "")) this.sheet.changeTab(first, "primary");
  }
}
