/** The top of a board: whose turn it is, and the buttons that move the battle on. */
import type { Presence } from "../../../engine/presence.ts";
import { nextUp, turnKey, type TurnState } from "../../../engine/turn-state.ts";
import { t } from "../../helpers/text.ts";
import type { ChoiceOffers } from "../buttons.ts";

export interface Participant {
  id: string;
  name: string;
  side: "party" | "enemy";
  presence: Presence;
  able: boolean;
  /** This user may act for her. */
  hers: boolean;
}

export interface Standing {
  battle: string;
  clock: TurnState;
  members: Participant[];
  offers: ChoiceOffers;
  /** What the head says before the battle begins. */
  opening: { heading: string; status: string };
}

export function headView({ battle, clock, members, offers, opening }: Standing): object {
  const gm = game.user.isGM;
  const seen = members.filter(({ presence }) => gm || presence !== "hidden");
  const current = seen.find(({ id }) => id === clock.turn);
  const nextId = nextUp({ ...clock, done: [...clock.done, clock.turn] }, (id) =>
    seen.some((each) => each.id === id && each.able),
  );
  const next = seen.find(({ id }) => id === nextId);
  const beaten = (["enemy", "party"] as const).find((side) => {
    const all = members.filter((each) => each.side === side);
    return clock.round > 0 && all.length > 0 && !all.some(({ able }) => able);
  });
  const turn = current
    ? t(`MH.Board.${current.hers && !gm ? "YourTurn" : "Turn"}`, { name: current.name })
    : t("MH.Board.Turnless");
  const running = {
    heading: t("MH.Board.Round", { round: clock.round }),
    status: beaten ? t(`MH.Board.Beaten.${beaten}`) : turn,
    next: !beaten && (next ? t("MH.Board.Next", { name: next.name }) : t("MH.Board.NextRound")),
  };
  const at = { battle, option: turnKey(clock) };
  return {
    ...(clock.round ? running : opening),
    beaten,
    steps: [
      ...offers.allowed({ ...at, kind: "backTurn" }, { label: t("MH.Board.Back") }),
      ...offers.allowed({ ...at, kind: "begin" }, { label: t("MH.Board.Begin"), main: true }),
      ...offers.allowed({ ...at, kind: "endTurn", by: clock.turn }, { label: t("MH.Board.EndTurn"), main: !beaten }),
    ],
  };
}
