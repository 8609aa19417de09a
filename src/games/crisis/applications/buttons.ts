/** The buttons for moves, Acts and defeat, which the cards and the board share. */
import type { ChoiceOf, Decision } from "../../../engine/choice.ts";
import { planChance } from "../../../engine/odds/d6-plan.ts";
import { findFighter } from "../../../engine/state.ts";
import { recordOf } from "../../../engine/util/records.ts";
import { type ButtonLabel, type Buttons, group, joined } from "../../../foundry/applications/buttons.ts";
import type { Button, ButtonGroup } from "../../../foundry/games/card-view.ts";
import { counted, percent, t } from "../../../foundry/helpers/text.ts";
import { seesEnemyNumbers } from "../../../foundry/settings.ts";
import { charalossOf } from "../rules/battle/aftermath.ts";
import { moveOf, priceOf } from "../rules/battle/costs.ts";
import { type Act, buildOf, type Fighter, isDown, type Move, sideOf } from "../rules/battle/fighter.ts";
import type { BattleState } from "../rules/battle/state.ts";
import type { CrisisChoice } from "../rules/choices.ts";
import { effectTexts, prerequisiteText } from "./item-facts.ts";

export const seesNumbers = (fighter: Fighter): boolean => sideOf(fighter) === "party" || seesEnemyNumbers(fighter.id);

function priceText(fighter: Fighter, move: Move): string {
  const { pool, cost } = priceOf(fighter, move);
  return move.source === "weapon" ? "" : t(`MH.Crisis.Fact.${pool}`, { cost });
}

export function moveDetail(fighter: Fighter, move: Move): string {
  return joined(priceText(fighter, move), ...effectTexts(move, buildOf(fighter)));
}

export type CrisisButtons = Buttons<BattleState, CrisisChoice>;

type MoveChoice = ChoiceOf<CrisisChoice, "use" | "guard" | "boost" | "boostCheck">;

interface MoveOptions {
  among?: Fighter[];
  /** Without it, a move that is aimed gets its target later. */
  target?: Fighter;
  detail?: typeof moveDetail;
}

/** Every move with which the user's characters could make this decision. */
export function moveButtons(
  buttons: CrisisButtons,
  decision: Omit<Decision, "by">,
  { among = buttons.hers, target, detail = moveDetail }: MoveOptions = {},
): Button[] {
  return among.flatMap((fighter) => {
    const label = (choice: MoveChoice): ButtonLabel | false => {
      const move = moveOf(fighter, choice.item);
      const name = among.length > 1 ? buttons.named(fighter, move.name) : move.name;
      return (
        (choice.kind !== "use" || choice.targets[0] === target?.id) && { label: name, detail: detail(fighter, move) }
      );
    };
    return buttons.allowed(
      { ...decision, by: fighter.id },
      recordOf(["use", "guard", "boost", "boostGuard", "boostCheck"], () => label),
    );
  });
}

/** A GM can press everyone's boosts, so they are folded away for her. */
export function boostGroups(
  buttons: CrisisButtons,
  decision: Omit<Decision, "by">,
  detail = moveDetail,
): ButtonGroup[] {
  const { gm } = buttons;
  return group(moveButtons(buttons, decision, { detail }), gm ? t("MH.Crisis.Card.Boost") : undefined, gm);
}

function actLabel({ name, cp, sp, track, needs }: Act): ButtonLabel {
  const shadow = t("MH.Crisis.Fact.shadow", { sp, track: t(`MH.Crisis.Track.${track}`) });
  return {
    label: name,
    detail: joined(t("MH.Crisis.Fact.earns", { cp }), shadow),
    hint: prerequisiteText(needs) ?? undefined,
  };
}

export function actGroups(buttons: CrisisButtons, { id, acts }: Fighter): ButtonGroup[] {
  const all = buttons.allowed(
    { kind: "act", by: id },
    { act: ({ item }) => acts.filter((each) => each.id === item).map(actLabel)[0] },
  );
  return group(all, counted("MH.Crisis.Card.Acts", all.length), true);
}

function charalossLabel(fighter: Fighter, suspect: Fighter | undefined): ButtonLabel {
  const { plan, sp } = charalossOf(fighter, fighter.values.felledBy ?? suspect?.attacker ?? null);
  const odds = t("MH.Crisis.Charaloss.Odds", { dice: plan.dice, chance: percent(planChance(plan, sp)) });
  const against = suspect && t("MH.Crisis.Card.FelledBy", { name: suspect.name });
  return { label: t("MH.Crisis.Card.RollCharaloss"), detail: joined(against, odds), main: !suspect };
}

/** What follows 0 HP: the charaloss roll, then a comeback or the turn to darkness. */
export function defeatGroups(buttons: CrisisButtons, fighter: Fighter): ButtonGroup[] {
  if (!isDown(fighter)) return [];
  const by = fighter.id;
  return group([
    ...buttons.allowed(
      { kind: "charaloss", by },
      { charaloss: ({ targets: [id = ""] }) => charalossLabel(fighter, findFighter(buttons.state, id)) },
    ),
    ...moveButtons(buttons, { kind: "comeback" }, { target: fighter }).map((button) => ({ ...button, main: true })),
    ...buttons.allowed({ kind: "turnDark", by }, () => ({
      label: t("MH.Crisis.Card.TurnDark"),
      detail: t("MH.Crisis.Card.TurnDarkDetail"),
    })),
  ]);
}
