import { findFighter } from "../../../engine/state.ts";
import { type Field, schemaFields } from "../../../foundry/applications/form-fields.ts";
import type { Actions } from "../../../foundry/applications/frame.ts";
import type { Resource } from "../../../foundry/applications/sheets/resource-field.ts";
import { SheetController } from "../../../foundry/applications/sheets/sheet-controller.ts";
import { callerOf } from "../../../foundry/battle/adapter.ts";
import { combatOf } from "../../../foundry/battle/combats.ts";
import { update } from "../../../foundry/helpers/boundary.ts";
import { counted, numeral, percent, t } from "../../../foundry/helpers/text.ts";
import { checkRemoval, resourceOf } from "../actions/belongings.ts";
import { rest, useMove } from "../actions/moves.ts";
import { priceText } from "../actions/odds.ts";
import { asCharacter } from "../data/actors.ts";
import { readState } from "../data/adapter.ts";
import { readFighter } from "../data/fighters.ts";
import { type Fighter, powersWith, stateOf } from "../rules/battle/fighter.ts";
import { guardPool, shieldPool, strikePool } from "../rules/battle/pools.ts";
import type { BattleState } from "../rules/battle/state.ts";
import { planOf } from "../rules/battle/use.ts";
import { engine } from "../rules/engine.ts";
import { type Branch, type Power, treeOf } from "../rules/powers.ts";
import { poolChance } from "../rules/success-pool.ts";
import { EFFECTS, RAISES, STATS } from "../rules/vocabulary.ts";
import { costText, markersOf, mechanicsOf } from "./words.ts";
import { word } from "../word.ts";
import { iconPath } from "../data/icons.ts";

const MOST_PETALS = 10;

/** Debt is drawn as frozen petals, after those that she has spent. */
function petalsOf({ heart, values: { warmth } }: Fighter): string[] {
  const own = Array.from({ length: heart }, (_, index) => (index < warmth ? "full" : "spent"));
  const petals = [...own, ...Array.from({ length: Math.max(0, -warmth) }, () => "debt")];
  return petals.length > MOST_PETALS ? [] : petals;
}

/** What the knight's and the foe's sheets share. */
export abstract class CharacterController extends SheetController {
  protected override resource(id: string): Resource | undefined {
    return resourceOf(asCharacter(this.actor), id);
  }

  #blocked(state: BattleState, item = ""): string | undefined {
    const reason = engine.validate(
      state,
      { kind: "use", by: this.actor.uuid, item, targets: [] },
      callerOf(game.user),
    )?.reason;
    return reason && t(reason.key, reason.words);
  }

  /** With its dice as they are now, if she can use it at all. */
  #price(state: BattleState, fighter: Fighter, power: Power): string {
    const works = powersWith(fighter, power.effect).includes(power);
    if (!works || (power.effect === "barrage" && !powersWith(fighter, "beam").length)) return costText(power);
    if (power.effect === "shield") return priceText(shieldPool(fighter, power, true).total, power.cost);
    const plan = planOf(state, fighter, power);
    return plan ? priceText(plan.pool?.total, plan.move.cost) : costText(power);
  }

  async #powerRow(state: BattleState, fighter: Fighter, branch: Branch): Promise<object> {
    const { power, depth, dormant } = branch;
    const chooses = power.effect === "raise" && this.isEditable && (this.editing || power.raises === "unchosen");
    return {
      ...(await this.itemRow(this.ownedItem({ item: power.id }))),
      depth,
      facts: dormant ? [word("Dormant", { parent: power.parent })] : mechanicsOf(power),
      cost: this.#price(state, fighter, power),
      usable: !chooses && ["action", "move"].includes(EFFECTS[power.effect].use),
      blocked: this.#blocked(state, power.id),
      options: chooses && RAISES.map((id) => ({ id, label: word(`Raise.${id}`), pressed: id === power.raises })),
    };
  }

  protected buildFields(): Field[] {
    const field = schemaFields(this.actor, "MH.Garden");
    const stats = STATS.map((stat) => field(stat, `Stat.${stat}`));
    return [...stats, field("hp.max", "MaxHp")];
  }

  protected async characterView(): Promise<Record<string, unknown> & { fighter: Fighter }> {
    const { actor } = this;
    const state = readState({ ids: [actor.uuid] });
    const fighter = findFighter(state, actor.uuid) ?? readFighter(asCharacter(actor));
    const { hp, warmth } = fighter.values;
    const health = stateOf(fighter);
    const earners = fighter.powers.filter(({ merchandise }) => merchandise).length;
    const powers = {
      id: "powers",
      type: "power",
      pack: "garden-powers",
      title: word("Powers"),
      empty: word("NoPowers"),
      browse: t("MH.Sheet.Browse", { pack: word("Pack.powers") }),
      create: t("MH.Sheet.NewItem", { type: t("TYPES.Item.power") }),
      rows: await Promise.all(treeOf(fighter.powers).map((branch) => this.#powerRow(state, fighter, branch))),
    };
    return {
      fighter,
      powers,
      hp: {
        id: "hp",
        label: word("Hp"),
        value: hp,
        max: fighter.maxHp,
        width: Math.round((Math.max(0, hp) / fighter.maxHp) * 100),
        hint: word(`HpHint.${fighter.kind}`),
      },
      warmth: {
        value: warmth,
        max: fighter.heart,
        petals: petalsOf(fighter),
        debt: warmth < 0,
        hint: word(warmth < 0 ? "DebtHint" : "WarmthHint", { warmth: numeral(warmth) }),
      },
      state: health !== "fine" && { name: word(`State.${health}.name`), hint: word(`State.${health}.hint`) },
      stats: STATS.map((id) => ({
        id,
        label: word(`Stat.${id}`),
        total: fighter[id],
        hint: word(`StatHint.${id}`, { dice: fighter[id], chance: percent(poolChance(fighter[id], 1)) }),
      })),
      markers: markersOf(state, fighter),
      fighting: Boolean(combatOf(actor.uuid)),
      strike: {
        img: iconPath("strike"),
        facts: word("StrikeFacts", { dice: counted("MH.Garden.Pool.Dice", guardPool(fighter, true).total) }),
        cost: priceText(strikePool(fighter).total, 0),
        blocked: this.#blocked(state),
      },
      merchandise: earners > 0 && counted("MH.Garden.Merchandise", earners),
      buildFields: this.buildFields(),
    };
  }

  /** The dialog has the target and the odds, so here it comes first, and Shift skips it. */
  #use(item: string, event: MouseEvent): Promise<unknown> {
    const { actor } = this;
    const effect = readFighter(asCharacter(actor)).powers.find(({ id }) => id === item)?.effect;
    const combat = combatOf(actor.uuid);
    if (combat?.round && (effect === "jump" || effect === "step"))
      return import("./board/board.ts").then(({ chooseOnBoard }) =>
        chooseOnBoard(combat, { kind: "use", by: actor.uuid, item, targets: [] }),
      );
    const options = { dialog: !event.shiftKey };
    return item ? this.ownedItem({ item }).use(options) : useMove(actor, "", options);
  }

  protected override ownerActions(): Actions {
    const shared = super.ownerActions();
    return {
      ...shared,
      useItem: ({ item = "" }, event) => this.#use(item, event),
      removeItem: (data, event) => {
        checkRemoval(this.actor, this.ownedItem(data));
        return shared.removeItem?.(data, event);
      },
      chooseOption: (data) => update(this.ownedItem(data), { "system.raises": data.option }),
      rest: () => rest(this.actor),
    };
  }
}
