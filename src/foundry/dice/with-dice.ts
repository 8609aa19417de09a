import type { Dice } from "../../engine/dice.ts";
import { MAX_DICE, Refusal, requireInteger } from "../../engine/util/refusal.ts";
import { announce, mayGoOn } from "../helpers/hooks.ts";

class OutOfDice extends Error {
  readonly formula: string;

  constructor(formula: string) {
    super(formula);
    this.formula = formula;
  }
}

/** The rolls made for one request. Deciding it again uses them again. */
export type RollLog = { formula: string; roll: foundry.dice.Roll }[];

export interface Rolled<Result> {
  result: Result;
  rolls: foundry.dice.Roll[];
}

/**
 * The rules ask for dice as they go and cannot wait, while Foundry's dice must be awaited. So a step is run until it
 * needs a roll that has not been made, the roll is made, and the step is run again on a fresh copy of the state.
 */
export async function withDice<Result>(
  step: (dice: Dice) => Result,
  rollLog: RollLog,
  actor: Actor.Implementation | null,
  rollOf = (formula: string): foundry.dice.Roll => new foundry.dice.Roll(formula),
): Promise<Rolled<Result>> {
  for (;;) {
    let used = 0;
    try {
      const result = step((count, sides, successFace) => {
        const formula = `${requireInteger(count, "dice", 1, MAX_DICE)}d${sides}${successFace ? `cs>=${successFace}` : ""}`;
        const next = rollLog[used];
        if (next?.formula !== formula) throw new OutOfDice(formula);
        used += 1;
        return next.roll.dice.flatMap((die) => die.results.map(({ result }) => result));
      });
      return { result, rolls: rollLog.slice(0, used).map(({ roll }) => roll) };
    } catch (error) {
      if (!(error instanceof OutOfDice)) throw error;
      const roll = rollOf(error.formula);
      if (!mayGoOn("preRoll", roll, { actor })) throw new Refusal("MH.Table.Stopped");
      // A prompt for dice rolled by hand would open on the GM's screen and hold up everyone's requests.
      await roll.evaluate({ allowInteractive: false });
      announce("roll", roll, { actor });
      rollLog.splice(used, Infinity, { formula: error.formula, roll });
    }
  }
}
