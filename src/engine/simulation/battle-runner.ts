/** One battle that plays itself through a game's rules, with nobody at the table. */
import type { Choice } from "../choice.ts";
import { type Change, type Entity, Ledger, type Limits, netChanges } from "../ledger.ts";
import type { Random } from "../odds/random.ts";
import type { ActionRecord, RuleContext, Ruling } from "../step.ts";
import { turnKey, type TurnState } from "../turn-state.ts";

/** A battle that lasts longer is counted as undecided. */
export const MAX_ROUNDS = 30;

export interface Outcome {
  /** `null` when it was undecided. */
  won: boolean | null;
  rounds: number;
  turns: number;
  /** For each fighter: 0, 1 if she was defeated, or 2 if the game's worse fate followed. */
  fates: number[];
}

export interface LogEntry extends Pick<Choice, "kind" | "by" | "item" | "targets" | "option" | "row"> {
  /** The place in the log of the step that began its card. */
  card: number;
  round: number;
  faces: number[];
  changes: Change[];
}

/** Plays the same battle from its start each time that it is called. */
export type Simulation = (random: Random, log?: LogEntry[]) => Outcome;

export interface Rules<BattleState, BattleEntity extends Entity, Told extends ActionRecord> {
  limitsOf: Limits<BattleEntity>;
  rule: (
    context: RuleContext<BattleEntity> & { state: BattleState },
    choice: Choice,
    record: Told | null,
  ) => Ruling<Told>;
}

export interface Told<BattleEntity extends Entity, Tale extends ActionRecord> {
  record: Tale | null;
  ledger: Ledger<BattleEntity>;
  place: number;
}

const NOBODY: string[] = [];
const always = (): boolean => true;

export const choose = (kind: string, by: string, item = "", targets = NOBODY, option = "", row = 0): Choice => ({
  kind,
  by,
  item,
  targets,
  option,
  row,
  amount: 0,
  battle: "",
  card: "",
  check: "",
});

export class Bout<BattleState, BattleEntity extends Entity, Tale extends ActionRecord> {
  readonly state: BattleState;
  readonly random: Random;
  readonly #entities: BattleEntity[];
  readonly #rules: Rules<BattleState, BattleEntity, Tale>;
  readonly #time: { clock: TurnState };
  readonly #log: LogEntry[] | undefined;
  readonly #context: RuleContext<BattleEntity> & { state: BattleState };
  #faces: number[] = [];

  constructor(
    rules: Rules<BattleState, BattleEntity, Tale>,
    state: BattleState,
    entities: BattleEntity[],
    time: { clock: TurnState },
    random: Random,
    log?: LogEntry[],
  ) {
    this.state = state;
    this.random = random;
    this.#entities = entities;
    this.#rules = rules;
    this.#time = time;
    this.#log = log;
    const roll = (count: number, sides: number): number[] => {
      const faces: number[] = [];
      for (let die = 0; die < count; die++) faces.push(1 + Math.floor(random() * sides));
      if (log) this.#faces.push(...faces);
      return faces;
    };
    this.#context = {
      state,
      roll,
      ledger: new Ledger(entities, rules.limitsOf),
      gm: true,
      latest: true,
      controls: always,
      writable: always,
    };
  }

  get clock(): TurnState {
    return this.#time.clock;
  }

  /** Begins a card, or goes on with the one given. Tactics that the rules object to are a fault, and are thrown. */
  step(choice: Choice, card?: Told<BattleEntity, Tale>): Told<BattleEntity, Tale> {
    const ledger = (this.#context.ledger = card?.ledger ?? new Ledger(this.#entities, this.#rules.limitsOf));
    if (card) choice.card = "card";
    const { round } = this.clock;
    const before = ledger.changes.length;
    const ruling = this.#rules.rule(this.#context, choice, card?.record ?? null);
    if (ruling.warning) throw ruling.warning;
    const record = ruling.run();
    const place = card?.place ?? this.#log?.length ?? 0;
    if (this.#log) {
      const { kind, by, item, targets, option, row } = choice;
      this.#log.push({
        round,
        kind,
        by,
        item,
        targets,
        option,
        row,
        card: place,
        faces: this.#faces,
        changes: netChanges(ledger.changes.slice(before)),
      });
      this.#faces = [];
    }
    return card ?? { record, ledger, place };
  }

  /** `verdict` says whether the party has won, or gives `null` while both sides stand. */
  fight(tactics: {
    /** Settles what was left over from before the battle. */
    begin?: () => void;
    openRound?: () => void;
    takeTurn: (id: string) => void;
    verdict: () => boolean | null;
  }): Omit<Outcome, "fates"> {
    let [rounds, turns] = [0, 0];
    this.step(choose("begin", ""));
    tactics.begin?.();
    let won = tactics.verdict();
    while (won === null && this.clock.round <= MAX_ROUNDS) {
      const { clock } = this;
      if (clock.round > rounds) tactics.openRound?.();
      rounds = clock.round;
      turns++;
      tactics.takeTurn(clock.turn);
      won = tactics.verdict();
      if (won === null) this.step(choose("endTurn", clock.turn, "", NOBODY, turnKey(clock)));
    }
    return { won, rounds, turns };
  }
}
