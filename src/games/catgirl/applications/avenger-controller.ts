import { findFighter } from "../../../engine/state.ts";
import { isOneOf } from "../../../engine/util/records.ts";
import { joined } from "../../../foundry/applications/buttons.ts";
import { foeBuildFields, schemaFields } from "../../../foundry/applications/form-fields.ts";
import type { Actions } from "../../../foundry/applications/frame.ts";
import { wantsDialog } from "../../../foundry/applications/roll-dialog/roll-dialog.ts";
import type { Resource } from "../../../foundry/applications/sheets/resource-field.ts";
import { addEntry } from "../../../foundry/applications/sheets/sheet-common.ts";
import { SheetController } from "../../../foundry/applications/sheets/sheet-controller.ts";
import { callerOf } from "../../../foundry/battle/adapter.ts";
import { combatOf } from "../../../foundry/battle/combats.ts";
import { update } from "../../../foundry/helpers/boundary.ts";
import { closest } from "../../../foundry/helpers/dom.ts";
import { labelText, percent, t } from "../../../foundry/helpers/text.ts";
import { resourceOf } from "../actions/belongings.ts";
import { checkFor, readDifficulty } from "../actions/checks.ts";
import { revive } from "../actions/headmistress.ts";
import { useMove } from "../actions/moves.ts";
import { chanceText } from "../actions/words.ts";
import { abilityFrom, isAbility } from "../data/abilities.ts";
import { readState } from "../data/adapter.ts";
import { asAvenger, AvengerData, isHero } from "../data/avenger.ts";
import { readAvenger } from "../data/avengers.ts";
import { iconPath } from "../data/badges.ts";
import { type Ability, type Avenger, MARKS, ratingOf } from "../rules/avenger.ts";
import { abilityOf, isMove, planOf } from "../rules/battle/moves.ts";
import type { BattleState } from "../rules/battle/state.ts";
import { checkChance } from "../rules/checks.ts";
import { engine } from "../rules/engine.ts";
import { isDead } from "../rules/health.ts";
import { DIFFICULTIES, type Difficulty, KINDS } from "../rules/vocabulary.ts";
import { abilityFacts, conditionsOf, meterView } from "./facts.ts";
import { word } from "../word.ts";

export class AvengerController extends SheetController {
  /** That of the checks that a click rolls. */
  #difficulty: Difficulty = "average";

  /** At Average, a talent or gadget is used at its own difficulty. */
  get #approach(): { difficulty?: Difficulty } {
    return this.#difficulty === "average" ? {} : { difficulty: this.#difficulty };
  }

  protected override resource(id: string): Resource {
    return resourceOf(asAvenger(this.actor), id);
  }

  #statView(avenger: Avenger, id: string): object {
    const rating = ratingOf(avenger, id) ?? { value: 0 };
    const checkPlan = checkFor(avenger, rating, this.#difficulty);
    const [label, chance] = [labelText(rating), percent(checkChance(checkPlan))];
    return {
      id,
      label,
      chance,
      total: rating.value,
      difficulty: this.#difficulty,
      macroLabel: joined(label, word(`Level.${this.#difficulty}`)),
      hint: word("StatHint", { label, chance, level: word(`Level.${checkPlan.level}`) }),
    };
  }

  #moveView(state: BattleState, avenger: Avenger, ability: Ability): object {
    const facts = abilityFacts(ability, state.realistic, avenger);
    if (!isMove(ability)) return { facts };
    const found = engine.validate(
      state,
      { kind: "use", by: avenger.id, item: ability.id, targets: [] },
      callerOf(game.user),
    );
    const plan = !found?.final && planOf(state, avenger, ability, this.#approach);
    return {
      facts,
      usable: true,
      cost: plan && word("ChanceOfUse", { chance: chanceText(plan) }),
      costHint: word("ChanceHint"),
      blocked: found && t(found.reason.key, found.reason.words),
    };
  }

  async #listView(state: BattleState, avenger: Avenger, type: "talent" | "gadget"): Promise<object> {
    const rows = this.sortedItems(type)
      .filter(isAbility)
      .map(async (item) => {
        const ability = abilityFrom(item);
        return {
          ...(await this.itemRow(item)),
          ...this.#moveView(state, avenger, ability),
          stat: type === "talent" && ability.use !== "armour" && this.#statView(avenger, ability.id),
          equippable: type === "gadget" && (ability.use === "armour" || !ability.equipped || this.editing),
          equipped: ability.equipped,
        };
      });
    return {
      id: type,
      type,
      pack: `catgirl-${type}s`,
      title: word(`List.${type}.title`),
      empty: word(`List.${type}.empty`),
      browse: t("MH.Sheet.Browse", { pack: word(`Pack.${type}s`) }),
      create: t("MH.Sheet.NewItem", { type: t(`TYPES.Item.${type}`) }),
      rows: await Promise.all(rows),
    };
  }

  #sections({ characteristics }: Avenger, realistic: boolean): object[] {
    const field = schemaFields(this.actor, "MH.Catgirl");
    const asFoe = isHero(this.actor)
      ? []
      : [schemaFields(this.actor, "MH.Foe")("level", "Level"), ...foeBuildFields(this.actor)];
    const build = [field("kind", "KindLabel", "Kind"), field("bod", "Bod"), field("hp.max", "MaxHp"), ...asFoe];
    const entries = characteristics.map(({ id }) => ({
      path: `characteristics.${id}`,
      fields: [
        schemaFields(this.actor, "MH.Sheet")(`characteristics.${id}.name`, "Name"),
        field(`characteristics.${id}.rating`, "Field.rating"),
      ],
    }));
    return [
      { title: word("Build"), fields: build },
      { title: word("Characteristics"), list: "characteristics", add: word("AddCharacteristic"), entries },
      ...(realistic && game.user.isGM
        ? [
            {
              title: word("Marks"),
              fields: MARKS.map((mark) => field(`marks.${mark}`, `Mark.${mark}`)),
            },
          ]
        : []),
    ];
  }

  protected override async view(): Promise<object> {
    const { actor } = this;
    const state = readState({ ids: [actor.uuid] });
    const { realistic } = state;
    const avenger = findFighter(state, actor.uuid) ?? readAvenger(asAvenger(actor));
    return {
      kind: word(`Kind.${avenger.kind}`),
      mode: { name: word(`Mode.${realistic}.name`), hint: word(`Mode.${realistic}.hint`) },
      hp: meterView(avenger, realistic),
      stats: ["bod", ...avenger.characteristics.map(({ id }) => id)].map((id) => this.#statView(avenger, id)),
      difficulties: DIFFICULTIES.map((id) => ({ id, label: word(`Level.${id}`), pressed: id === this.#difficulty })),
      conditions: conditionsOf(avenger, realistic),
      revivable: game.user.isGM && isDead(avenger),
      fighting: Boolean(combatOf(actor.uuid)),
      blow: { ...this.#moveView(state, avenger, abilityOf(avenger, "")), img: iconPath("blow") },
      lists: await Promise.all([this.#listView(state, avenger, "talent"), this.#listView(state, avenger, "gadget")]),
      sections: this.editing ? this.#sections(avenger, realistic) : [],
    };
  }

  override attach(frame: HTMLElement): void {
    super.attach(frame);
    // Otherwise a new actor who is made cannon fodder would share one HP among all her tokens.
    frame.addEventListener("change", (event) => {
      const kind = closest<HTMLSelectElement>(event, "[name='system.kind']")?.value;
      if (isOneOf(KINDS, kind) && !this.actor.isToken && !this.actor.hasPlayerOwner)
        void update(this.actor, { prototypeToken: AvengerData.tokenFor({ kind }) });
    });
  }

  protected override ownerActions(): Actions {
    const { actor } = this;
    return {
      ...super.ownerActions(),
      rollStat: ({ stat = "" }, event) =>
        actor.rollCheck(stat, { dialog: wantsDialog(event), difficulty: this.#difficulty }),
      chooseDifficulty: ({ difficulty }) => {
        this.#difficulty = readDifficulty(difficulty);
        return this.sheet.render();
      },
      // The dialog has the target and the odds, so here it comes first, and Shift skips it.
      useItem: ({ item = "" }, { shiftKey }) => useMove(actor, item, { dialog: !shiftKey, ...this.#approach }),
      toggleEquipped: (data) => {
        const item = this.ownedItem(data);
        return isAbility(item) && update(item, { "system.equipped": !abilityFrom(item).equipped });
      },
      addEntry: () => addEntry(actor, "characteristics", { name: word("NewCharacteristic"), rating: 5 }),
      revive: () => revive(actor),
    };
  }
}
