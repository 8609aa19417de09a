// The recorded battles' line-ups, with the bot that plays each game.
import { Bot } from "../../src/engine/bot.ts";
import { seeded } from "../../src/engine/odds/random.ts";
import { SCORING as catgirl } from "../../src/games/catgirl/ai/scoring.ts";
import { scoringWith } from "../../src/games/crisis/ai/scoring.ts";
import { SCORING as garden } from "../../src/games/garden/ai/scoring.ts";
import { Table } from "../logs/table.js";

const SCORINGS = { crisis: scoringWith({ acts: true }), garden, catgirl };

export const diceFrom = (random) => (count, sides) =>
  Array.from({ length: count }, () => 1 + Math.floor(random() * sides));

export const botFor = (game, engine, seed = 1) => new Bot(engine, SCORINGS[game], seeded(seed, 3));

/** Each state that a battle passes through while the bot plays both sides, for at most `steps` choices. */
export function* statesOf(game, seed, steps) {
  const { engine, state, dice } = new Table(game, seed);
  const bot = botFor(game, engine, seed);
  for (let step = 0; step < steps && !engine.isBeaten(state, "party") && !engine.isBeaten(state, "enemy"); step++) {
    yield { engine, state };
    if (!bot.play(state, diceFrom(dice), () => true).choice) throw new Error(`The bot is stuck at step ${step}.`);
  }
}
