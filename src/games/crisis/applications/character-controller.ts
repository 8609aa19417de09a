import { planFormula } from "../../../engine/odds/d6-plan.ts";
import { type Field, schemaFields } from "../../../foundry/applications/form-fields.ts";
import type { Actions } from "../../../foundry/applications/frame.ts";
import type { Resource } from "../../../foundry/applications/sheets/resource-field.ts";
import { SheetController } from "../../../foundry/applications/sheets/sheet-controller.ts";
import { callerOf } from "../../../foundry/battle/adapter.ts";
import { combatOf } from "../../../foundry/battle/combats.ts";
import { storedValue } from "../../../foundry/data/pools.ts";
import { deletion, update } from "../../../foundry/helpers/boundary.ts";
import { explanation, t } from "../../../foundry/helpers/text.ts";
import { serveNobody } from "../actions/bonds.ts";
import { rest } from "../actions/moves.ts";
import { resourceOf } from "../actions/resources.ts";
import { asCharacter, type Character } from "../data/actors.ts";
import { readState } from "../data/adapter.ts";
import { isType } from "../data/items.ts";
import type { CrisisChoice } from "../rules/choices.ts";
import { engine } from "../rules/engine.ts";
import { spellCost } from "../rules/numbers.ts";
import { checkPlan } from "../rules/rolls.ts";
import { type ItemType, STATS, STATUSES } from "../rules/vocabulary.ts";
import { lastingText } from "./cards/changes.ts";
import { costText, mechanicsOf } from "./item-facts.ts";
import { statusView } from "./statuses.ts";

const PACKS: Record<ItemType, string> = {
  specialty: "specialties",
  spell: "spells",
  crisisAbility: "abilities",
  crisisAct: "acts",
  weapon: "equipment",
  armour: "equipment",
  gear: "equipment",
  seal: "seals",
};

export interface ListOptions {
  /** The last part of the language keys for the list's title and for what it says when empty. */
  id: string;
  type: ItemType;
  items?: Item.Implementation[];
  extras?: (item: Item.Implementation) => object;
}

/** What the heroine's and the monster's sheets share. */
export abstract class CharacterController extends SheetController {
  protected get character(): Character {
    return asCharacter(this.actor);
  }

  protected override resource(id: string): Resource | undefined {
    return resourceOf(this.character, id);
  }

  /** Gives each row its Use button, with the reason if it cannot be used now. */
  protected async usability(): Promise<(item: Item.Implementation) => object> {
    const { uuid, pack } = this.actor;
    const state = pack ? null : await readState({ ids: [uuid] });
    return (item) => {
      const used = { by: uuid, item: item.id ?? "" };
      const choice: CrisisChoice = isType(item, "crisisAct")
        ? { kind: "act", ...used }
        : { kind: "use", ...used, targets: [] };
      const reason = state && engine.validate(state, choice, callerOf(game.user))?.reason;
      return { usable: true, blocked: reason && t(reason.key, reason.words) };
    };
  }

  protected recoveryField(): Field {
    const words = { placeholder: t("MH.Crisis.Recovery.All"), hint: t("MH.Crisis.Recovery.Hint") };
    return { ...schemaFields(this.actor, "MH.Crisis")("mpRecovery", "Recovery.Label"), ...words };
  }

  protected characterView(): object {
    const { system, statuses } = this.character;
    const { numbers, build } = system;
    const field = schemaFields(this.actor, "MH.Crisis");
    return {
      level: t("MH.Crisis.LevelOf", { level: build.level }),
      meters: [
        this.#meter("hp", explanation(t("MH.Crisis.Bonus.maxHp"), numbers.maxHp)),
        this.#meter("mp", explanation(t("MH.Crisis.Bonus.maxMp"), numbers.maxMp)),
      ],
      iv: { value: numbers.iv.total, hint: explanation(t("MH.Crisis.IvName"), numbers.iv) },
      stats: STATS.map((id) => {
        const label = t(`MH.Crisis.Stat.${id}`);
        const { total } = numbers.stats[id];
        const formula = planFormula(checkPlan(build, id));
        return {
          id,
          label,
          total,
          lowered: numbers.stats[id].lines.some(({ value }) => value < 0),
          hint: t("MH.Crisis.StatHint", { explanation: explanation(label, numbers.stats[id]), formula }),
          field: field(`stats.${id}`, `Stat.${id}`),
        };
      }),
      statuses: STATUSES.map((status) => statusView(status, statuses.has(status))),
      master: system.master.name,
      fighting: Boolean(combatOf(this.actor.uuid)),
      recovery: system.mpRecovery === null ? "" : t("MH.Crisis.Recovery.Limited", { mp: system.mpRecovery }),
      lasting: Object.entries(system.lasting).map(([key, each]) => ({
        key,
        text: lastingText(each),
        hint: t("MH.Crisis.EndLasting", { name: each.name }),
      })),
    };
  }

  #meter(id: "hp" | "mp", hint: string): object {
    const pool = this.character.system[id];
    const value = storedValue(this.actor, id, pool.max);
    const width = pool.max ? Math.round((value / pool.max) * 100) : 0;
    return { id, label: t(`MH.Crisis.Pools.${id}`), value, max: pool.max, width, hint };
  }

  protected async list({ id, type, items = this.sortedItems(type), extras }: ListOptions): Promise<object> {
    const rows = items.map(async (item) => ({
      ...(await this.itemRow(item)),
      facts: mechanicsOf(item),
      ...this.#costView(item),
      ...extras?.(item),
    }));
    return {
      id,
      type,
      browse: t("MH.Sheet.Browse", { pack: t(`MH.Crisis.Pack.${PACKS[type]}`) }),
      title: t(`MH.Crisis.List.${id}.title`),
      empty: t(`MH.Crisis.List.${id}.empty`),
      create: t("MH.Sheet.NewItem", { type: t(`TYPES.Item.${type}`) }),
      pack: `crisis-${PACKS[type]}`,
      rows: await Promise.all(rows),
    };
  }

  #costView(item: Item.Implementation): object {
    if (!isType(item, "spell")) return isType(item, "crisisAbility") ? { cost: costText(item) } : {};
    const cost = spellCost(this.character.system.build, item.system.cost);
    return {
      cost: t("MH.Crisis.Fact.mp", { cost: cost.total }),
      costHint: explanation(t("MH.Crisis.Bonus.spellCost"), cost),
    };
  }

  protected override ownerActions(): Actions {
    return {
      ...super.ownerActions(),
      clearMaster: () => serveNobody(this.character),
      rest: () => rest(this.actor),
      endLasting: ({ lasting = "" }) => update(this.actor, { [`system.lasting.${lasting}`]: deletion() }),
    };
  }
}
