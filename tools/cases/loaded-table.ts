/** Plays a game's rules with no Foundry and with loaded dice. */
import { type Choice, choiceOf } from "../../src/engine/choice.ts";
import { type Change, type Entity, Ledger, type Limits } from "../../src/engine/ledger.ts";
import type { ActionRecord, RuleContext, Ruling, Validation } from "../../src/engine/step.ts";

type BattleContext<BattleState, BattleEntity extends Entity> = RuleContext<BattleEntity> & { state: BattleState };

interface Rules<BattleState, BattleEntity extends Entity, Told extends ActionRecord> {
  entitiesOf: (state: BattleState) => BattleEntity[];
  limitsOf: Limits<BattleEntity>;
  rule: (context: BattleContext<BattleState, BattleEntity>, choice: Choice, record: Told | null) => Ruling<Told>;
  validate: (
    context: BattleContext<BattleState, BattleEntity>,
    choice: Choice,
    record: Told | null,
  ) => Validation | null;
  settle: (context: BattleContext<BattleState, BattleEntity>) => void;
}

export interface Played<Told> {
  record: Told | null;
  history: Change[];
}

export class LoadedTable<BattleState, BattleEntity extends Entity, Told extends ActionRecord> {
  readonly state: BattleState;
  /** The faces that the next dice show. When they run out, dice show 1. */
  faces: number[] = [];
  /** The size of each roll so far. */
  readonly rolled: number[] = [];
  readonly #rules: Rules<BattleState, BattleEntity, Told>;

  constructor(state: BattleState, rules: Rules<BattleState, BattleEntity, Told>) {
    this.state = state;
    this.#rules = rules;
  }

  context(card?: Played<Told>): BattleContext<BattleState, BattleEntity> {
    const roll = (count: number): number[] => {
      this.rolled.push(count);
      return Array.from({ length: count }, () => this.faces.shift() ?? 1);
    };
    const ledger = new Ledger(this.#rules.entitiesOf(this.state), this.#rules.limitsOf, card?.history);
    return { state: this.state, ledger, roll, gm: true, latest: true, controls: () => true, writable: () => true };
  }

  /** The last part of the key of the reason against a choice, if there is one. */
  bar(choice: Partial<Choice>, card?: Played<Told>): string | undefined {
    const found = this.#rules.validate(
      this.context(card),
      choiceOf({ ...choice, card: card ? "card" : "" }),
      card?.record ?? null,
    );
    return found?.reason.key.split(".").at(-1);
  }

  /** Begins a card, or goes on with the one given. It throws the reason against a choice. */
  play(choice: Partial<Choice>, faces: number[] = [], card?: Played<Told>): Played<Told> {
    const context = this.context(card);
    const ruling = this.#rules.rule(context, choiceOf({ ...choice, card: card ? "card" : "" }), card?.record ?? null);
    if (ruling.warning) throw ruling.warning;
    this.faces = [...faces];
    return Object.assign(card ?? {}, { record: ruling.run(), history: context.ledger.history });
  }

  undo(card: Played<Told>): void {
    const context = this.context(card);
    context.ledger.reverse();
    this.#rules.settle(context);
  }
}
