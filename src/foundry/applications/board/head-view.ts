import type { BaseChoice } from "../../../engine/choice.ts";
import { type BaseState, membersOf, SIDES } from "../../../engine/state.ts";
import { nextUp } from "../../../engine/turn-state.ts";
import { turnStateOf } from "../../../engine/turns.ts";
import { t } from "../../helpers/text.ts";
import type { ButtonLabel, Buttons } from "../buttons.ts";

/** The top of a board: whose turn it is, and the buttons that move the battle on. */
export function headView<State extends BaseState, Choice extends BaseChoice>(buttons: Buttons<State, Choice>): object {
  const { engine, state, gm } = buttons;
  const turnState = turnStateOf(state);
  const seen = membersOf(state).filter(({ presence }) => gm || presence !== "hidden");
  const decision = engine.pending(state).find(({ kind }) => kind === "turn" || kind === "begin");
  const current = seen.find(({ id }) => id === decision?.by);
  const nextId = nextUp({ ...turnState, done: [...turnState.done, turnState.turn] }, (id) =>
    seen.some((each) => each.id === id && engine.canAct(each)),
  );
  const next = seen.find(({ id }) => id === nextId);
  const beaten = turnState.round ? SIDES.findLast((side) => engine.isBeaten(state, side)) : undefined;
  const acting = current && buttons.controls(current.id) && !gm ? "YourTurn" : "Turn";
  const turn = current
    ? t(`MH.Board.${engine.canAct(current) ? acting : "TurnLost"}`, { name: current.name })
    : t("MH.Board.Turnless");
  const running = {
    heading: t("MH.Board.Round", { round: turnState.round }),
    status: beaten ? t(`MH.Board.Beaten.${beaten}`) : turn,
    next: !beaten && (next ? t("MH.Board.Next", { name: next.name }) : t("MH.Board.NextRound")),
  };
  const label = ({ kind }: BaseChoice): ButtonLabel =>
    kind === "backTurn"
      ? { label: t("MH.Board.Back") }
      : { label: t(kind === "begin" ? "MH.Board.Begin" : "MH.Board.EndTurn"), main: !beaten };
  return {
    ...(turnState.round && running),
    beaten,
    steps: [{ kind: "rewind", by: "" }, decision].flatMap((each) => (each ? buttons.allowed(each, label) : [])),
  };
}
