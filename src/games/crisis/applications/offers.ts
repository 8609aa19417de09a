/** The buttons for moves, Acts and defeat, which the cards and the board share. */
import { type Choice, choiceOf } from "../../../engine/choice.ts";
import { planChance } from "../../../engine/odds/d6-plan.ts";
import { ChoiceOffers, group, joined } from "../../../foundry/applications/buttons.ts";
import { type Button, type ButtonGroup, packChoice } from "../../../foundry/games/card-view.ts";
import { counted, percent, t } from "../../../foundry/helpers/text.ts";
import { seesEnemyNumbers } from "../../../foundry/settings.ts";
import { charalossOf } from "../rules/battle/aftermath.ts";
import { priceOf } from "../rules/battle/costs.ts";
import { buildOf, type Fighter, type Move, sideOf } from "../rules/battle/fighter.ts";
import type { CrisisRecord } from "../rules/battle/records.ts";
import { type BattleContext, otherSide, standingOn } from "../rules/battle/state.ts";
import { validate } from "../rules/engine.ts";
import type { Timing } from "../rules/vocabulary.ts";
import { effectTexts, prerequisiteText } from "./item-facts.ts";

export const seesNumbers = (fighter: Fighter): boolean => sideOf(fighter) === "party" || seesEnemyNumbers(fighter.id);

export function priceText(fighter: Fighter, move: Move): string {
  const { pool, cost } = priceOf(fighter, move);
  return move.source === "weapon" ? "" : t(`MH.Crisis.Fact.${pool}`, { cost });
}

export function moveDetail(fighter: Fighter, move: Move): string {
  return joined(priceText(fighter, move), ...effectTexts(move, buildOf(fighter)));
}

export class Offers extends ChoiceOffers {
  readonly context: BattleContext;

  constructor(context: BattleContext, record: CrisisRecord | null = null) {
    super((choice) => validate(context, choice, record));
    this.context = context;
  }

  get hers(): Fighter[] {
    return this.context.state.fighters.filter(({ id }) => this.context.controls(id));
  }

  /** Her name is added where the user has more than one character to choose from. */
  named(fighter: Fighter, label: string): string {
    return this.hers.length > 1 ? t("MH.Board.Named", { name: fighter.name, text: label }) : label;
  }

  /** Every move of one timing with which the user's characters could answer. */
  moves(timing: Timing, choice: Partial<Choice>, detail = moveDetail, among = this.hers): Button[] {
    return among.flatMap((fighter) =>
      fighter.moves
        .filter((move) => move.timing === timing)
        .flatMap((move) =>
          this.allowed(
            { ...choice, by: fighter.id, item: move.id },
            { label: among.length > 1 ? this.named(fighter, move.name) : move.name, detail: detail(fighter, move) },
          ),
        ),
    );
  }

  /** A GM can press everyone's boosts, so they are folded away for her. */
  boosts(choice: Partial<Choice>, detail = moveDetail): ButtonGroup[] {
    const { gm } = this.context;
    return group(this.moves("roll", choice, detail), gm ? t("MH.Crisis.Card.Boost") : undefined, gm);
  }

  /** Those with a prerequisite come first, since they are the ones that a hit has just opened. */
  acts(fighter: Fighter): ButtonGroup[] {
    const ranked = [...fighter.acts].sort((a, b) => Number(a.needs.kind === "none") - Number(b.needs.kind === "none"));
    const buttons = ranked.flatMap(({ id, name, cp, sp, track, needs }) =>
      this.allowed(
        { kind: "act", by: fighter.id, item: id },
        {
          label: name,
          detail: joined(
            t("MH.Crisis.Fact.earns", { cp }),
            t("MH.Crisis.Fact.shadow", { sp, track: t(`MH.Crisis.Track.${track}`) }),
          ),
          hint: prerequisiteText(needs) ?? undefined,
        },
      ),
    );
    return group(buttons, counted("MH.Crisis.Card.Acts", buttons.length), true);
  }

  #charaloss(fighter: Fighter): Button[] {
    const { felledBy } = fighter.values;
    // After a wound that no card gave her, the table says whose it was.
    const suspects = felledBy ? [] : standingOn(this.context.state, otherSide(sideOf(fighter)));
    const distinct = [...new Map(suspects.map((each) => [each.attacker.identity, each])).values()];
    return [...distinct, undefined].flatMap((suspect) => {
      const choice = { kind: "charaloss", by: fighter.id, targets: suspect ? [suspect.id] : [] };
      if (validate(this.context, choiceOf(choice), null)) return [];
      const { plan, sp } = charalossOf(fighter, felledBy ?? suspect?.attacker ?? null);
      const odds = t("MH.Crisis.Charaloss.Odds", { dice: plan.dice, chance: percent(planChance(plan, sp)) });
      const against = suspect && t("MH.Crisis.Card.FelledBy", { name: suspect.name });
      return {
        label: t("MH.Crisis.Card.RollCharaloss"),
        detail: joined(against, odds),
        main: !suspect,
        choice: packChoice(choice),
      };
    });
  }

  /** What follows 0 HP: the charaloss roll, then a comeback or the turn to darkness. */
  defeat(fighter: Fighter): ButtonGroup[] {
    if (fighter.values.hp > 0) return [];
    return group([
      ...this.#charaloss(fighter),
      ...this.moves("comeback", { kind: "use", targets: [fighter.id] }).map((button) => ({ ...button, main: true })),
      ...this.allowed(
        { kind: "turnDark", by: fighter.id },
        { label: t("MH.Crisis.Card.TurnDark"), detail: t("MH.Crisis.Card.TurnDarkDetail") },
      ),
    ]);
  }
}
