/** One battle that the bot plays on both sides, with nobody at the table. */
import { Bot, type Scoring } from "../bot.ts";
import { type ChoiceRequest, readRequest } from "../choice-request.ts";
import type { BaseChoice, Decision, SharedChoice } from "../choice.ts";
import type { Dice } from "../dice.ts";
import type { Engine, Outcome } from "../engine.ts";
import { type Change, type Entity, netChanges } from "../ledger.ts";
import type { Random } from "../odds/random.ts";
import {
  type BaseBattle,
  type BaseFighter,
  type BaseState,
  battleAmong,
  emptyState,
  type FighterIn,
  findFighter,
  momentIn,
  type RecordIn,
  roundOf,
} from "../state.ts";
import { NOT_BEGUN, type TurnState } from "../turn-state.ts";
import { turnStateOf } from "../turns.ts";

/** A battle that lasts longer is counted as undecided. */
export const MAX_ROUNDS = 30;

export interface BattleResult {
  /** `null` when it was undecided. */
  won: boolean | null;
  rounds: number;
  turns: number;
  /** For each fighter: 0, 1 if she was defeated, or 2 if the game's worse fate followed. */
  fates: number[];
  /** Each fighter's values at the end. */
  after: Entity["values"][];
}

export interface LogEntry extends Pick<
  ChoiceRequest,
  "kind" | "by" | "item" | "targets" | "option" | "row" | "amount"
> {
  /** The place in the log of the step that began its card. */
  card: number;
  round: number;
  faces: number[];
  changes: Change[];
}

/** Plays the same battle from its start each time. `before` has the first fighters' values after an earlier battle. */
export type Simulation = (random: Random, log?: LogEntry[], before?: Entity["values"][]) => BattleResult;

/** A fighter as the forecast is given her, with the foes that she can summon. */
export type Entrant<Fighter> = Fighter & { reserves?: Fighter[] };

/** The reserves come last, so that everyone else keeps her place. */
export const withReserves = <Fighter extends BaseFighter>(given: readonly Entrant<Fighter>[]): Fighter[] => [
  ...given,
  ...given
    .flatMap(({ reserves = [] }) => reserves)
    .map((each) => ({ ...each, values: { ...each.values, waiting: true } })),
];

export interface SimulationSetup<State extends BaseState, Choice extends BaseChoice> {
  engine: Engine<State, Choice>;
  scoring: Scoring<State, Choice>;
  start: State;
  /** How she has fared so far, as in a result's `fates`. */
  fateOf: (fighter: FighterIn<State>) => number;
  /** Gives her what she brings from the last battle of an episode. */
  carry?: (fighter: FighterIn<State>, before: Entity["values"]) => void;
  /** Sees each step, for a tool that counts more than who won. */
  watch?: (state: State, choice: Choice | SharedChoice, outcome: Outcome<RecordIn<State>>) => void;
}

/** The parts of a simulation's first state that every game has. A fighter's id becomes her place among those given.
 * With a `clock` it goes on from that turn. */
export function sealedState<Fighter extends BaseFighter, Values extends object>(
  given: readonly Fighter[],
  values: Values,
  clock: TurnState = NOT_BEGUN,
): BaseState<Fighter, BaseBattle & { values: Values }, never> & { scenery: never[] } {
  const fighters = given.map((fighter, index) => ({ ...fighter, id: String(index), presence: "here" }));
  const placeOf = (id: string): string => String(given.findIndex((each) => each.id === id));
  const order = clock.order.map(({ id, initiative }) => ({ id: placeOf(id), initiative }));
  const begun = clock.round > 0 && {
    clock: { ...clock, turn: placeOf(clock.turn), done: clock.done.map(placeOf), order },
  };
  return { ...emptyState(), fighters, battle: battleAmong(fighters, { ...values, ...begun }), sealed: true };
}

const isWithinTurn = ({ kind }: Decision): boolean => kind !== "turn";

class BattleRunner<State extends BaseState, Choice extends BaseChoice> {
  readonly #setup: SimulationSetup<State, Choice>;
  readonly #state: State;
  readonly #random: Random;
  readonly #log: LogEntry[] | undefined;
  /** Where in the log each card began. */
  readonly #places = new Map<string | undefined, number>();
  readonly #fates: number[];
  #faces: number[] = [];

  constructor(
    setup: SimulationSetup<State, Choice>,
    random: Random,
    log?: LogEntry[],
    before: Entity["values"][] = [],
  ) {
    this.#setup = setup;
    this.#state = setup.engine.fork(setup.start);
    this.#state.fighters.forEach((fighter, place) => before[place] && setup.carry?.(fighter, before[place]));
    this.#random = random;
    this.#log = log;
    this.#fates = this.#state.fighters.map(setup.fateOf);
  }

  readonly #roll: Dice = (count, sides) => {
    const faces: number[] = [];
    for (let die = 0; die < count; die++) faces.push(1 + Math.floor(this.#random() * sides));
    if (this.#log) this.#faces.push(...faces);
    return faces;
  };

  #noteFate(fighter: FighterIn<State> | undefined, place: number): void {
    if (fighter) this.#fates[place] = Math.max(this.#fates[place] ?? 0, this.#setup.fateOf(fighter));
  }

  #note(choice: Choice | SharedChoice, outcome: Outcome<RecordIn<State>>, round: number): void {
    const { card, changes } = outcome;
    this.#setup.watch?.(this.#state, choice, outcome);
    const { by = "", card: answered }: BaseChoice = choice;
    // A defeat is counted even if she is back on her feet before the turn ends.
    this.#noteFate(findFighter(this.#state, by), Number(by));
    if (!this.#log) return;
    const { kind, item, targets, option, row, amount } = readRequest(this.#setup.engine.toRequest(choice));
    if (!answered) this.#places.set(card?.id, this.#log.length);
    const step = { round, kind, by, item, targets, option, row, amount, card: this.#places.get(card?.id) ?? 0 };
    this.#log.push({ ...step, faces: this.#faces, changes: netChanges(changes) });
    this.#faces = [];
  }

  /** The battle is judged only at the end of a turn, so that one who falls has her chance to come back. */
  run(): BattleResult {
    const { engine, scoring } = this.#setup;
    const [state, fates] = [this.#state, this.#fates];
    const bot = new Bot(engine, scoring, this.#random);
    const after = state.fighters.map(({ values }) => values);
    let turns = 0;
    for (let round = roundOf(state); round <= MAX_ROUNDS; round = roundOf(state)) {
      const played = bot.play(state, this.#roll, isWithinTurn);
      if ("choice" in played) {
        this.#note(played.choice, played.outcome, round);
        continue;
      }
      turns++;
      state.fighters.forEach((fighter, place) => this.#noteFate(fighter, place));
      const lost = engine.isBeaten(state, "party");
      if (lost || engine.isBeaten(state, "enemy")) return { won: !lost, rounds: round, turns, fates, after };
      const choice = { kind: "endTurn", by: turnStateOf(state).turn, moment: momentIn(state) } as const;
      // Nobody has more to say about this turn's cards.
      state.cards = [];
      this.#note(choice, engine.apply(state, choice, this.#roll), round);
    }
    return { won: null, rounds: MAX_ROUNDS, turns, fates, after };
  }
}

export const simulate =
  <State extends BaseState, Choice extends BaseChoice>(setup: SimulationSetup<State, Choice>): Simulation =>
  (random, log, before) =>
    new BattleRunner(setup, random, log, before).run();

/**
 * Battles one after another with no rest, until one is not won. The first `heroes` fighters of each are the same. Its
 * rounds are those of an average battle, its log and its foes' fates the first battle's.
 */
export const episodeOf =
  ([first, ...later]: [Simulation, ...Simulation[]], heroes: number): Simulation =>
  (random, log) => {
    const whole = first(random, log);
    let [last, battles] = [whole, 1];
    for (const next of later) {
      if (!last.won) break;
      last = next(random, undefined, last.after.slice(0, heroes));
      for (let place = 0; place < heroes; place++)
        whole.fates[place] = Math.max(whole.fates[place] ?? 0, last.fates[place] ?? 0);
      whole.rounds += last.rounds;
      whole.turns += last.turns;
      battles++;
    }
    return { ...whole, won: last.won, after: last.after, rounds: Math.round(whole.rounds / battles) };
  };
