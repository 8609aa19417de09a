/** Who must decide what, and the decisions that every game has. */
import type { Card } from "./card.ts";
import type { BaseChoice, Decision, SharedChoice } from "./choice.ts";
import type { GameRules } from "./rules.ts";
import { type BaseState, findFighter, isMember, momentIn, roundOf } from "./state.ts";
import { rowDecisions, rowsOf } from "./targets.ts";
import { turnStateOf } from "./turns.ts";

const waitingRows = (state: BaseState, card: Card): Decision[] =>
  rowsOf(card.record).flatMap(({ target }, row) => rowDecisions(card, row, findFighter(state, target)));

const oneAction = (state: BaseState): Decision[] => [{ kind: "action", by: turnStateOf(state).turn, optional: true }];

/** The cards come first, then the actions, and last the end of the turn. */
export function pendingIn<State extends BaseState>(
  state: State,
  {
    cardDecisions = waitingRows,
    turnDecisions = oneAction,
  }: Pick<GameRules<State, BaseChoice>, "cardDecisions" | "turnDecisions">,
): Decision[] {
  let decisions: Decision[] = [];
  for (const card of state.cards) decisions.push(...cardDecisions(state, card));
  // One who has been taken out of the battle holds nobody up.
  const hasLeft = ({ kind, by }: Decision): boolean => kind === "defend" && !isMember(state, { id: by });
  if (roundOf(state) && !state.sealed) decisions = decisions.filter((each) => !hasLeft(each));
  if (roundOf(state)) decisions.push(...turnDecisions(state), { kind: "turn", by: turnStateOf(state).turn });
  else if (state.battle) decisions.push({ kind: "begin", by: "" });
  return decisions;
}

export function sharedChoices(state: BaseState, { kind, by, card = "", row = 0 }: Decision): SharedChoice[] {
  switch (kind) {
    case "begin":
      return [{ kind }];
    case "turn":
      return [{ kind: "endTurn", by, moment: momentIn(state) }];
    case "rewind":
      return [{ kind: "backTurn", moment: momentIn(state) }];
    case "allowReroll":
      return [{ kind, by }];
    case "confirm":
      return [{ kind, card, row }];
    default:
      return [];
  }
}
