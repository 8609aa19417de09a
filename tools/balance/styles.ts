/** Ways to play a heroine that the bot is compared with. Monsters are always played by the bot. */
import { bestOf, type Scoring } from "../../src/engine/bot.ts";
import { fighterOf } from "../../src/engine/state.ts";
import { recordOf } from "../../src/engine/util/records.ts";
import { full } from "../../src/games/crisis/ai/actions.ts";
import { scoringWith } from "../../src/games/crisis/ai/scoring.ts";
import { canPay, type CrisisScorer, optionsOf } from "../../src/games/crisis/ai/worth.ts";
import { sideOf } from "../../src/games/crisis/rules/battle/fighter.ts";
import type { BattleState } from "../../src/games/crisis/rules/battle/state.ts";
import type { CrisisChoice } from "../../src/games/crisis/rules/choices.ts";

export type Style = Scoring<BattleState, CrisisChoice>;

export const BOT = scoringWith({ acts: true });

function forHeroines(own: Style): Style {
  const scorerFor =
    (kind: string): CrisisScorer =>
    (state, decision, random) =>
      (sideOf(fighterOf(state, decision.by)) === "party" ? own : BOT)[kind]?.(state, decision, random);
  return { ...BOT, ...recordOf(Object.keys(own), scorerFor) };
}

/** Doing nothing is as likely as any one choice. She names a target, as a person would. */
const anyChoice: CrisisScorer = (_state, { optional }, random) => {
  const pass = optional ? random() : 0;
  return (choice) => (choice.kind === "use" && !choice.targets.length ? random() / 2 : random()) - pass;
};

const anyPart: CrisisScorer = (_state, _decision, random) => (choice) =>
  choice.kind !== "take" ? -Infinity : choice.place === "hp" ? -1 : random();

/** On the bot's own target, if that is in its reach. */
const biggestAttack: CrisisScorer = (state, decision, random) => {
  const user = fighterOf(state, decision.by);
  const usable = optionsOf(user).full.filter(
    (each) => canPay(user, each) && (user.values.row === "front" || each.move.reach === "ranged"),
  );
  const biggest = bestOf(usable, ({ damage }) => damage)?.move.id;
  const worth = full(state, decision, random);
  return (choice) =>
    choice.kind === "use" && choice.item === biggest
      ? Number(choice.targets.length > 0) + Math.max(0, worth?.(choice) ?? 0)
      : 0;
};

export const STYLES = {
  random: forHeroines(
    recordOf(["start", "half", "full", "boost", "guard", "cover", "defend", "act", "comeback"], () => anyChoice),
  ),
  neverDefend: forHeroines({ guard: undefined }),
  neverCover: forHeroines({ cover: undefined }),
  randomPart: forHeroines({ defend: anyPart }),
  biggestAttack: forHeroines({ full: biggestAttack }),
};
