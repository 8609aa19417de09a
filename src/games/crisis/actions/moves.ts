/** Using an item or setting off a trap, from a sheet or a macro. */
import { planChance, planFormula } from "../../../engine/odds/d6-plan.ts";
import { fighterOf, findFighter } from "../../../engine/state.ts";
import { Refusal } from "../../../engine/util/refusal.ts";
import { modifierAnswer, modifierField } from "../../../foundry/applications/roll-dialog/answers.ts";
import { type Answers, decide, type Forecast } from "../../../foundry/applications/roll-dialog/roll-dialog.ts";
import { targetIds } from "../../../foundry/battle/actors.ts";
import { runningCombats } from "../../../foundry/battle/combats.ts";
import { battleOfCopy } from "../../../foundry/battle/copies.ts";
import { addToBattle } from "../../../foundry/battle/roster.ts";
import { targetedIds } from "../../../foundry/battle/targets.ts";
import { modifierView } from "../../../foundry/dice/roll-view.ts";
import type { Posted, UseOptions, TransformOptions } from "../../../foundry/games/options.ts";
import { gameOfCombat } from "../../../foundry/games/registry.ts";
import { requireOwner } from "../../../foundry/helpers/arguments.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { sendChoice } from "../../../foundry/sockets/send.ts";
import { isCharacter, asHeroine } from "../data/actors.ts";
import { adapter, readState } from "../data/adapter.ts";
import { isType } from "../data/items.ts";
import { isTrap } from "../data/trap.ts";
import { moveOf } from "../rules/battle/costs.ts";
import { amountPlans } from "../rules/battle/effects.ts";
import type { Move } from "../rules/battle/fighter.ts";
import type { BattleState } from "../rules/battle/state.ts";
import { suits, type User } from "../rules/battle/targets.ts";
import { trapOf } from "../rules/battle/use.ts";
import { situation } from "../rules/rolls.ts";
import { CRISIS } from "../rules/vocabulary.ts";
import { ROSTER } from "./roster.ts";

const LADDER = [5, 10, 15, 20, 25];

function forecastOf(user: User, move: Move, answers: Answers): Forecast {
  const [first] = amountPlans(user, move, situation(modifierAnswer(answers)));
  if (!first) return { lines: [], formula: "", caption: t("MH.Crisis.Card.NoRoll") };
  const { plan } = first;
  const ladder = LADDER.map((target) => ({ target, chance: planChance(plan, target) }));
  return {
    lines: plan.modifiers.map(modifierView),
    formula: planFormula(plan),
    ladder,
    caption: t("MH.Dialog.Ladder"),
  };
}

async function useMove(
  actor: Actor.Implementation,
  find: (state: BattleState) => [User, Move],
  options: UseOptions,
): Posted {
  requireOwner(actor);
  const given = options.targets && targetIds(options.targets);
  const state = await readState({ ids: [actor.uuid, ...(given ?? targetedIds())] });
  const [user, move] = find(state);
  // An enemy who is still targeted from her last attack is not whom she means to heal.
  const meant = (id: string): boolean => {
    const other = findFighter(state, id);
    return other ? move.target !== "trap" && suits(move, user, other) : move.target === "trap";
  };
  const decision = await decide(
    {
      game: CRISIS,
      title: move.name,
      mode: options.messageMode,
      answers: { modifier: String(options.modifier ?? "") },
      fields: (answers) => [modifierField(answers)],
      forecast: (answers) => forecastOf(user, move, answers),
    },
    options.dialog,
  );
  if (!decision) return null;
  const targets = given ?? targetedIds().filter(meant);
  const choice = { kind: user.kind === "trap" ? "trigger" : "use", by: user.id, item: move.id, targets } as const;
  return sendChoice(adapter, { ...choice, modifier: modifierAnswer(decision.answers) }, decision.mode);
}

/** An item that nobody in the world holds, or that does nothing when used, is only shown. */
export function useItem(item: Item.Implementation, options: UseOptions = {}): Posted {
  const { actor } = item;
  const id = item.id ?? "";
  if (!isCharacter(actor) || actor.pack) return item.show(options);
  if (isType(item, "crisisAct")) return sendChoice(adapter, { kind: "act", by: actor.uuid, item: id });
  if (!isType(item, "weapon", "spell", "crisisAbility")) return item.show(options);
  const find = (state: BattleState): [User, Move] => [
    fighterOf(state, actor.uuid),
    moveOf(fighterOf(state, actor.uuid), id),
  ];
  return useMove(actor, find, options);
}

/** During a battle it is a copy that goes off, so that the rounds wear it down and the original stays as it was. */
export async function triggerTrap(actor: Actor.Implementation, options: UseOptions = {}): Posted {
  if (!isTrap(actor)) throw new Refusal("MH.Crisis.No.notTrapActor", { name: actor.name });
  const combat = runningCombats().find((each) => gameOfCombat(each)?.id === CRISIS);
  const [trap = actor] = combat && !battleOfCopy(actor) ? await addToBattle(ROSTER, combat, actor) : [];
  return useMove(trap, (state) => [trapOf(state, trap.uuid), trapOf(state, trap.uuid).move], options);
}

export function rest(actor: Actor.Implementation): Posted {
  return sendChoice(adapter, { kind: "rest", by: actor.uuid });
}

export function transform(actor: Actor.Implementation, options: TransformOptions = {}): Posted {
  const transformed = options.transformed ?? !asHeroine(actor).system.transformed;
  return sendChoice(adapter, { kind: "transform", by: actor.uuid, transformed }, options.messageMode);
}
