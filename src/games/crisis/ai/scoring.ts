/** How the bot plays a heroine or a monster. With no scorer for `defend`, a blow goes to her fullest armour part. */
import type { Scoring } from "../../../engine/bot.ts";
import type { BattleState } from "../rules/battle/state.ts";
import type { CrisisChoice } from "../rules/choices.ts";
import { aim, full, half, start } from "./actions.ts";
import { act, boost, charaloss, comeback, cover, guard } from "./reactions.ts";

export const scoringWith = ({ acts }: { acts: boolean }): Scoring<BattleState, CrisisChoice> => ({
  ...{ start, half, full, aim },
  ...{ boost, guard, cover, charaloss, comeback },
  act: acts ? act : undefined,
});
