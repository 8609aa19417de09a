/** How the bot plays a heroine or a monster. */
import type { Scoring, Tactics } from "../../../engine/bot.ts";
import type { SharedChoice } from "../../../engine/choice.ts";
import { fighterOf } from "../../../engine/state.ts";
import { moveOf } from "../rules/battle/costs.ts";
import { sideOf } from "../rules/battle/fighter.ts";
import type { BattleState } from "../rules/battle/state.ts";
import { isAimed } from "../rules/battle/targets.ts";
import type { CrisisChoice } from "../rules/choices.ts";
import { aim, full, half, start } from "./actions.ts";
import { give } from "./moments.ts";
import { act, boost, charaloss, comeback, cover, defend, guard } from "./reactions.ts";
import { optionOf } from "./worth.ts";

export const scoringWith = ({ acts }: { acts: boolean }): Scoring<BattleState, CrisisChoice> => ({
  ...{ start, half, full, aim },
  ...{ boost, guard, cover, defend, charaloss, comeback, give },
  act: acts ? act : undefined,
});

function reasonFor(state: BattleState, choice: CrisisChoice | SharedChoice): string {
  if (choice.kind !== "use") return choice.kind;
  const user = fighterOf(state, choice.by);
  const move = moveOf(user, choice.item);
  if (move.special) return move.special.kind;
  const { hostile, heal, damage } = optionOf(user, move);
  if (!hostile) return heal ? "heal" : "help";
  if (!isAimed(move) || move.target === "row") return "many";
  if (!damage) return "hinder";
  return sideOf(user) === "party" ? "gangUp" : (user.temperament ?? "wild");
}

/** At the table, a heroine's Crisis Acts are her player's, unless the player has allowed them. */
export const TACTICS: Tactics<BattleState, CrisisChoice> = {
  scoring: {
    ...scoringWith({ acts: false }),
    act(state, decision, random) {
      const heroine = fighterOf(state, decision.by);
      return heroine.orders?.acts || sideOf(heroine) === "enemy" ? act(state, decision, random) : undefined;
    },
  },
  reasonFor,
};
