/** Attacking and using a power, from a sheet or a macro. */
import { fighterOf, findFighter } from "../../../engine/state.ts";
import type { Line } from "../../../engine/util/lines.ts";
import { MAX_DICE, requireInteger } from "../../../engine/util/refusal.ts";
import { modifierAnswer, targetField } from "../../../foundry/applications/roll-dialog/answers.ts";
import { type Answers, decide, type Forecast } from "../../../foundry/applications/roll-dialog/roll-dialog.ts";
import { knownIds, targetIds } from "../../../foundry/battle/actors.ts";
import { combatFor, NO_BATTLE } from "../../../foundry/battle/adapter.ts";
import type { LineView } from "../../../foundry/dice/roll-view.ts";
import type { Posted, UseOptions, TransformOptions } from "../../../foundry/games/options.ts";
import { requireOwner } from "../../../foundry/helpers/arguments.ts";
import { labelText, numeral, signed, t } from "../../../foundry/helpers/text.ts";
import { sendChoice } from "../../../foundry/sockets/send.ts";
import { asCharacter, asKnight, isCharacter, targeted } from "../data/actors.ts";
import { adapter, readState } from "../data/adapter.ts";
import { isPower } from "../data/power.ts";
import type { Fighter } from "../rules/battle/fighter.ts";
import type { Move } from "../rules/battle/records.ts";
import type { BattleState } from "../rules/battle/state.ts";
import { candidatesFor, takesMany, targetsOf, targetWarning } from "../rules/battle/targets.ts";
import { type Plan, planOf, powerOf } from "../rules/battle/use.ts";
import { EFFECTS, GARDEN } from "../rules/vocabulary.ts";
import { oddsAgainstEach, planOdds, priceText } from "./odds.ts";

export const moveName = ({ name }: Move): string => name || t("MH.Garden.Strike");

export const lineViews = (lines: readonly Line[]): LineView[] =>
  lines.map((line, index) => ({
    label: labelText(line),
    value: (index ? signed : numeral)(line.value),
    harmful: line.value < 0,
  }));

function forecastOf(state: BattleState, user: Fighter, plan: Plan, named: Fighter[]): Forecast {
  const { move, pool } = plan;
  const targets = targetsOf(state, user, move, named);
  requireInteger(pool?.total ?? 0, "dice", 0, MAX_DICE);
  const each = move.effect === "barrage" ? oddsAgainstEach(state, plan, targets) : [];
  const [caption = t("MH.Garden.Odds.noTarget"), ...more] = [...planOdds(state, plan, targets), ...each];
  return { lines: lineViews(pool?.lines ?? []), formula: priceText(pool?.total, move.cost), caption, more };
}

/** Without an item it is a Drive attack. */
export async function useMove(actor: Actor.Implementation, item: string, options: UseOptions = {}): Posted {
  requireOwner(asCharacter(actor));
  const given = options.targets && targetIds(options.targets);
  const pointed = targeted().map(({ uuid }) => uuid);
  const ids = [actor.uuid, ...(given ?? pointed)];
  // Those who are merely known must not decide which battle is read.
  const state = readState({ ids: [...ids, ...knownIds()], battle: combatFor({ ids })?.uuid ?? NO_BATTLE });
  const user = fighterOf(state, actor.uuid);
  const power = item ? powerOf(user, item) : null;
  const plan = planOf(state, user, power);
  const choice = { kind: "use", by: user.id, item } as const;
  if (!plan) return sendChoice(adapter, { ...choice, targets: given ?? [] }, options.messageMode);

  const { move } = plan;
  const suited = candidatesFor(state, user, move).filter(({ presence }) => game.user.isGM || presence !== "hidden");
  // An enemy who is still targeted from her last attack is not whom she means to heal.
  const meant = given ?? pointed.filter((id) => suited.some((each) => each.id === id));
  const picks = Boolean(options.dialog) && !takesMany(move) && !given;
  const offered = suited.filter((each) => meant.includes(each.id) || !targetWarning(state, user, move, each));
  const first = meant[0] ?? (move.effect === "raise" ? user.id : offered[0]?.id) ?? "";
  const targetsIn = ({ target }: Answers): string[] => (picks ? (target ? [target] : []) : meant);
  const decision = await decide(
    {
      game: GARDEN,
      title: moveName(move),
      mode: options.messageMode,
      answers: { target: first, modifier: String(options.modifier ?? "") },
      fields: (answers) => [
        ...(picks ? [targetField(offered, answers)] : []),
        ...(plan.pool
          ? [{ name: "modifier", label: t("MH.Garden.Pool.Extra"), value: answers.modifier, placeholder: "+0" }]
          : []),
      ],
      forecast: (answers) =>
        forecastOf(
          state,
          user,
          planOf(state, user, power, modifierAnswer(answers)) ?? plan,
          targetsIn(answers).flatMap((id) => findFighter(state, id) ?? []),
        ),
    },
    options.dialog,
  );
  if (!decision) return null;
  return sendChoice(
    adapter,
    { ...choice, targets: targetsIn(decision.answers), extraDice: modifierAnswer(decision.answers) },
    decision.mode,
  );
}

/** A power that nobody in the world holds, or that is always on, is only shown. */
export function useItem(item: Item.Implementation, options: UseOptions = {}): Posted {
  const { actor } = item;
  const usable = isCharacter(actor) && !actor.pack && isPower(item) && EFFECTS[item.system.effect].use !== "passive";
  return usable ? useMove(actor, item.id ?? "", options) : item.show(options);
}

export function transform(actor: Actor.Implementation, options: TransformOptions = {}): Posted {
  const transformed = options.transformed ?? !asKnight(actor).system.transformed;
  return sendChoice(adapter, { kind: "transform", by: actor.uuid, transformed }, options.messageMode);
}

export const rest = (actor: Actor.Implementation): Posted => sendChoice(adapter, { kind: "rest", by: actor.uuid });
