/** Who is asked what, and all that she might answer. */
import type { Card } from "../../../engine/card.ts";
import type { Decision, SharedChoice } from "../../../engine/choice.ts";
import type { GameRules } from "../../../engine/rules.ts";
import { cardAt, fighterOf, fightersAround, findFighter, inBattle, membersOf } from "../../../engine/state.ts";
import { aimChoices, rowDecisions, rowsOf, useRecord } from "../../../engine/targets.ts";
import { turnStateOf } from "../../../engine/turns.ts";
import { isHolding } from "./battle/costs.ts";
import { type Fighter, isInFight, powersWith, sideOf } from "./battle/fighter.ts";
import { isUnderWay, mayGoOn } from "./battle/interrupting.ts";
import { type GardenRecord, isAttack, isInterruptible, type SimpleAction, type UseRecord } from "./battle/records.ts";
import { shieldsFor } from "./battle/rows.ts";
import { type BattleState, isFresh } from "./battle/state.ts";
import { candidatesFor } from "./battle/targets.ts";
import { DIRECTIONS, type GardenChoice } from "./choices.ts";
import type { Effect } from "./vocabulary.ts";

const holdersIn = (state: BattleState): Fighter[] => membersOf(state).filter((each) => isHolding(state, each));

/** An interrupted action waits for the holder while she still holds, and then for its user. */
function resumeDecision(
  state: BattleState,
  { by, interrupter = "" }: UseRecord | SimpleAction,
  card: string,
): Decision {
  const holder = findFighter(state, interrupter);
  return { kind: "resume", by: holder && isHolding(state, holder) ? interrupter : by, card };
}

export const friendsOf = (state: BattleState, target: Fighter): Fighter[] =>
  state.fighters.filter(
    (each) => each !== target && sideOf(each) === sideOf(target) && inBattle(state, each) === inBattle(state, target),
  );

export function cardDecisions(state: BattleState, card: Card<GardenRecord>): Decision[] {
  const { id, record, latest } = card;
  if (!isInterruptible(record)) return [];
  if (record.interrupter) return mayGoOn(state, record, latest) ? [resumeDecision(state, record, id)] : [];
  const fresh = isFresh(state, record, latest);
  const decisions: Decision[] = [];
  const offer = (kind: string, by: string, row?: number): void =>
    void decisions.push({ kind, by, card: id, row, optional: true });
  for (const holder of fresh ? holdersIn(state) : []) {
    const user = findFighter(state, record.by);
    // An open row holds the autopilot up as it is.
    const isLastChance =
      user && sideOf(user) !== sideOf(holder) && !rowsOf(record).length && isUnderWay({ state, latest }, record);
    decisions.push({
      kind: "interrupt",
      by: holder.id,
      card: id,
      optional: true,
      fleeting: isLastChance && !record.passed?.includes(holder.id),
    });
  }
  if (record.kind !== "use") return decisions;
  if (fresh && !record.rows.length) offer("aim", record.by);
  record.rows.forEach((row, index) => {
    const target = findFighter(state, row.target);
    if (target && isAttack(record.move) && !row.shield && (fresh || row.state !== "landed"))
      for (const friend of friendsOf(state, target))
        if (shieldsFor(friend, target).length) offer("shield", friend.id, index);
    decisions.push(...rowDecisions(card, index, target));
  });
  return decisions;
}

/** An action that has been held comes before the turn that it would step into. */
export function turnDecisions(state: BattleState): Decision[] {
  const ids = [...holdersIn(state).map(({ id }) => id), turnStateOf(state).turn];
  return ids.map((by) => ({ kind: "action", by, optional: true }));
}

/** Her action and her move, in the order of her buttons. */
function action(state: BattleState, { by }: Decision): GardenChoice[] {
  const user = findFighter(state, by);
  if (!user) return [];
  const others = fightersAround(state, user).filter((each) => each !== user && isInFight(each));
  const idsOf = (friends: boolean): string[][] =>
    others.filter((each) => (sideOf(each) === sideOf(user)) === friends).map(({ id }) => [id]);
  const [foes, friends, nobody] = [idsOf(false), idsOf(true), [[]]];
  const choices: GardenChoice[] = foes.map((targets) => ({ kind: "use", by, item: "", targets }));
  const powers = (effect: Effect, aims: string[][]): void => {
    for (const { id: item } of powersWith(user, effect))
      for (const targets of aims) choices.push({ kind: "use", by, item, targets });
  };
  powers("beam", foes);
  powers("bind", foes);
  powers("barrage", nobody);
  powers("charge", nobody);
  powers("summon", nobody);
  powers("heal", friends);
  powers("raise", [[], ...friends]);
  powers("healAll", nobody);
  powers("jump", [[], ...foes]);
  choices.push({ kind: "hold", by }, { kind: "other", by });
  for (const targets of [[], ...foes])
    for (const direction of DIRECTIONS) choices.push({ kind: "move", by, targets, direction });
  powers("step", [[], ...foes]);
  choices.push({ kind: "transform", by, transformed: true });
  return choices;
}

function shield(state: BattleState, { by, card = "", row = 0 }: Decision): GardenChoice[] {
  const target = fighterOf(state, rowsOf(cardAt(state, card).record)[row]?.target ?? "");
  return shieldsFor(fighterOf(state, by), target).map(({ id: item }) => ({ kind: "shield", card, row, by, item }));
}

function aim(state: BattleState, decision: Decision): SharedChoice[] {
  const card = cardAt(state, decision.card);
  return aimChoices(
    card,
    decision.by,
    candidatesFor(state, fighterOf(state, card.record.by), useRecord(card.record).move),
  );
}

export const CHOICES: GameRules<BattleState, GardenChoice>["choices"] = {
  action,
  aim,
  shield,
  defend(state, decision) {
    const { by, card = "", row = 0 } = decision;
    return [...shield(state, decision), { kind: "defend", card, row, by }];
  },
  interrupt: (_state, { by, card = "" }) => [
    { kind: "interrupt", card, by },
    { kind: "letPass", card, by },
  ],
  resume: (_state, { by, card = "" }) => [{ kind: "resume", card, by }],
};
