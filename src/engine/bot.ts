/** Plays one decision at a time, from the state alone, so it can take over at any point. */
import type { ActionRecord } from "./card.ts";
import type { BaseChoice, Decision, SharedChoice } from "./choice.ts";
import type { Dice } from "./dice.ts";
import type { Engine, Outcome } from "./engine.ts";
import type { Random } from "./odds/random.ts";
import type { BaseState, RecordIn } from "./state.ts";
import { Refusal } from "./util/refusal.ts";

/** Gives what each choice is worth for one decision, or nothing to pass without looking at any. */
export type Scorer<State, Choice> = (
  state: State,
  decision: Decision,
  random: Random,
) => ((choice: Choice | SharedChoice) => number) | undefined;

/** A game's scorers, by the kind of decision. With none, the bot passes if it may, and else takes the first choice. */
export type Scoring<State, Choice> = Record<string, Scorer<State, Choice> | undefined>;

/** How the bot plays one game. `reasonFor` names why it made a choice, as the last part of a language key. */
export interface Tactics<State, Choice> {
  scoring: Scoring<State, Choice>;
  reasonFor(state: State, choice: Choice | SharedChoice): string;
}

/** What the bot has done, or the person's decision that it is waiting for. */
export type Played<Choice, Recorded extends ActionRecord> =
  { choice: Choice | SharedChoice; outcome: Outcome<Recorded> } | Awaits;

interface Awaits {
  awaits: Decision | undefined;
}

const indifferent = (): number => 0;

export class Bot<State extends BaseState, Choice extends BaseChoice> {
  readonly #engine: Engine<State, Choice>;
  readonly #scoring: Scoring<State, Choice>;
  readonly #random: Random;

  constructor(engine: Engine<State, Choice>, scoring: Scoring<State, Choice>, random: Random) {
    this.#engine = engine;
    this.#scoring = scoring;
    this.#random = random;
  }

  /** The best choice that comes with no warning. It passes, with `null`, on an optional one unless that is worth more than 0. */
  choose(state: State, decision: Decision): Choice | SharedChoice | null {
    return this.#best(state, decision, (choice) => (this.#engine.validate(state, choice) ? null : choice));
  }

  /**
   * The next choice, or the decision that it waits for. `plays` says which decisions are the bot's. It goes past a
   * person's optional decision, and stops at any other of hers.
   */
  next(state: State, plays: (decision: Decision) => boolean): { choice: Choice | SharedChoice } | Awaits {
    return this.#first(state, plays, (choice) => (this.#engine.validate(state, choice) ? null : { choice }));
  }

  /** Like `next`, but it makes the choice. */
  play(state: State, dice: Dice, plays: (decision: Decision) => boolean): Played<Choice, RecordIn<State>> {
    return this.#first(state, plays, (choice) => {
      try {
        return { choice, outcome: this.#engine.apply(state, choice, dice) };
      } catch (error) {
        if (error instanceof Refusal && this.#engine.validate(state, choice)) return null;
        throw error;
      }
    });
  }

  #first<Result>(
    state: State,
    plays: (decision: Decision) => boolean,
    attempt: (choice: Choice | SharedChoice) => Result | null,
  ): Result | Awaits {
    for (const decision of this.#engine.pending(state)) {
      const result = plays(decision) ? this.#best(state, decision, attempt) : undefined;
      if (result) return result;
      if (result === undefined && (!decision.optional || decision.fleeting)) return { awaits: decision };
    }
    return { awaits: undefined };
  }

  /** Choices are put to the rules from the best down, since building a refusal takes longer than playing a turn. */
  #best<Result>(
    state: State,
    decision: Decision,
    attempt: (choice: Choice | SharedChoice) => Result | null,
  ): Result | null {
    const worthOf = this.#scoring[decision.kind]?.(state, decision, this.#random);
    if (!worthOf && decision.optional) return null;
    let choices = this.#engine.choices(state, decision);
    for (;;) {
      const best = bestOf(choices, worthOf ?? indifferent, decision.optional ? 0 : -Infinity);
      const result = best ? attempt(best) : null;
      if (!best || result) return result;
      choices = choices.filter((each) => each !== best);
    }
  }
}

/** The first of those worth most, if that is more than `least`. */
export function bestOf<Each>(
  all: readonly Each[],
  worthOf: (each: Each) => number,
  least = -Infinity,
): Each | undefined {
  let best: Each | undefined;
  for (const each of all) {
    const worth = worthOf(each);
    if (worth <= least) continue;
    best = each;
    least = worth;
  }
  return best;
}
