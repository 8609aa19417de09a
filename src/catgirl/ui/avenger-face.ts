import { deletion, update } from "../../core/foundry/boundary.ts";
import { closest } from "../../core/foundry/dom.ts";
import { labelText, percent, t } from "../../core/foundry/text.ts";
import { joined } from "../../core/games/offers.ts";
import { choiceOf } from "../../core/steps/choice.ts";
import { meansOf } from "../../core/table/card.ts";
import { combatOf } from "../../core/table/combats.ts";
import { ActorFace } from "../../core/ui/actor-face.ts";
import { SourceFields } from "../../core/ui/form-fields.ts";
import type { Actions } from "../../core/ui/live-window.ts";
import type { Resource } from "../../core/ui/resource-field.ts";
import { wantsDialog } from "../../core/ui/roll-dialog.ts";
import { isOneOf } from "../../core/values/records.ts";
import { resourceOf } from "../actions/belongings.ts";
import { readDifficulty, trialFor } from "../actions/checks.ts";
import { revive } from "../actions/headmistress.ts";
import { useMove } from "../actions/moves.ts";
import { chanceText, word } from "../actions/words.ts";
import { asAvenger, AvengerData } from "../data/avenger.ts";
import { readAvenger } from "../data/avengers.ts";
import { iconPath } from "../data/badges.ts";
import { readPlay } from "../data/stage.ts";
import { isTrick, trickFrom } from "../data/tricks.ts";
import { type Avenger, MARKS, ratingOf, type Trick } from "../rules/avenger.ts";
import { trialChance } from "../rules/checks.ts";
import { isDead } from "../rules/health.ts";
import { isMove, planOf, trickOf } from "../rules/scene/moves.ts";
import { obstacle } from "../rules/scene/step.ts";
import { findAvenger, type Play } from "../rules/scene/world.ts";
import { DIFFICULTIES, type Difficulty, KINDS, MAX_HP, MAX_RATING } from "../rules/vocabulary.ts";
import { meterView, plightsOf, trickFacts } from "./facts.ts";

export class AvengerFace extends ActorFace {
  /** That of the checks that a click rolls. */
  #difficulty: Difficulty = "average";

  protected override resource(id: string): Resource {
    return resourceOf(asAvenger(this.actor), id);
  }

  #statView(avenger: Avenger, id: string): object {
    const rating = ratingOf(avenger, id) ?? { value: 0 };
    const trial = trialFor(avenger, rating, this.#difficulty);
    const [label, chance] = [labelText(rating), percent(trialChance(trial))];
    return {
      id,
      label,
      chance,
      total: rating.value,
      difficulty: this.#difficulty,
      macroLabel: joined(label, word(`Level.${this.#difficulty}`)),
      hint: word("StatHint", { label, chance, level: word(`Level.${trial.level}`) }),
    };
  }

  #moveView(play: Play, avenger: Avenger, trick: Trick): object {
    const facts = trickFacts(trick, play.world.realistic, avenger);
    if (!isMove(trick)) return { facts };
    const found = obstacle(play, choiceOf({ kind: "use", by: avenger.id, item: trick.id }), null);
    const plan = !found?.final && planOf(play.world, avenger, trick);
    return {
      facts,
      usable: true,
      cost: plan && word("ChanceOfUse", { chance: chanceText(plan) }),
      costHint: word("ChanceHint"),
      blocked: found && t(found.reason.key, found.reason.words),
    };
  }

  async #listView(play: Play, avenger: Avenger, type: "talent" | "gadget"): Promise<object> {
    const rows = this.sortedItems(type)
      .filter(isTrick)
      .map(async (item) => {
        const trick = trickFrom(item);
        return {
          ...(await this.itemRow(item)),
          ...this.#moveView(play, avenger, trick),
          stat: type === "talent" && trick.use !== "armour" && this.#statView(avenger, trick.id),
          equippable: type === "gadget" && (trick.use === "armour" || !trick.equipped || this.editing),
          equipped: trick.equipped,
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
    const fields = new SourceFields(this.actor);
    const build = [
      fields.select("kind", "MH.Catgirl.KindLabel", KINDS, "MH.Catgirl.Kind"),
      fields.number("bod", "MH.Catgirl.Bod", 0, MAX_RATING),
      fields.number("hp.max", "MH.Catgirl.MaxHp", 1, MAX_HP),
    ];
    const entries = characteristics.map(({ id }) => ({
      path: `characteristics.${id}`,
      fields: [
        fields.text(`characteristics.${id}.name`, "MH.Sheet.Name"),
        fields.number(`characteristics.${id}.rating`, "MH.Catgirl.Field.rating", 0, MAX_RATING),
      ],
    }));
    return [
      { title: word("Build"), fields: build },
      { title: word("Characteristics"), list: "characteristics", add: word("AddCharacteristic"), entries },
      ...(realistic && game.user.isGM
        ? [
            {
              title: word("Marks"),
              fields: MARKS.map((mark) => fields.checkbox(`marks.${mark}`, `MH.Catgirl.Mark.${mark}`)),
            },
          ]
        : []),
    ];
  }

  protected override async view(): Promise<object> {
    const { actor } = this;
    const play = readPlay({ ids: [actor.uuid] }, meansOf(game.user));
    const { realistic } = play.world;
    const avenger = findAvenger(play.world, actor.uuid) ?? readAvenger(asAvenger(actor));
    return {
      kind: word(`Kind.${avenger.kind}`),
      mode: { name: word(`Mode.${realistic}.name`), hint: word(`Mode.${realistic}.hint`) },
      hp: meterView(avenger, realistic),
      stats: ["bod", ...avenger.characteristics.map(({ id }) => id)].map((id) => this.#statView(avenger, id)),
      difficulties: DIFFICULTIES.map((id) => ({ id, label: word(`Level.${id}`), pressed: id === this.#difficulty })),
      plights: plightsOf(avenger, realistic),
      revivable: game.user.isGM && isDead(avenger),
      fighting: Boolean(combatOf(actor.uuid)),
      blow: { ...this.#moveView(play, avenger, trickOf(avenger, "")), img: iconPath("blow") },
      lists: await Promise.all([this.#listView(play, avenger, "talent"), this.#listView(play, avenger, "gadget")]),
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
      useItem: ({ item = "" }, { shiftKey }) => useMove(actor, item, { dialog: !shiftKey }),
      toggleEquipped: (data) => {
        const item = this.ownedItem(data);
        return isTrick(item) && update(item, { "system.equipped": !trickFrom(item).equipped });
      },
      addEntry: () =>
        update(actor, {
          [`system.characteristics.${foundry.utils.randomID()}`]: { name: word("NewCharacteristic"), rating: 5 },
        }),
      removeEntry: ({ path = "" }) => update(actor, { [`system.${path}`]: deletion() }),
      revive: () => revive(actor),
    };
  }
}
