/** Plays a game's rules with no Foundry and with loaded dice. Choices are given as the requests that a tab would send. */
import type { Card } from "../../src/engine/card.ts";
import { type ChoiceRequest, readRequest } from "../../src/engine/choice-request.ts";
import type { BaseChoice, SharedChoice } from "../../src/engine/choice.ts";
import type { Dice } from "../../src/engine/dice.ts";
import type { Engine } from "../../src/engine/engine.ts";
import { GM } from "../../src/engine/rule.ts";
import type { BaseState, RecordIn } from "../../src/engine/state.ts";

type Request = Partial<ChoiceRequest>;

export class LoadedTable<State extends BaseState, Choice extends BaseChoice> {
  readonly state: State;
  caller = GM;
  /** The faces that the next dice show. When they run out, dice show 1. */
  faces: number[] = [];
  /** The size of each roll so far. */
  readonly rolled: number[] = [];
  readonly #engine: Engine<State, Choice>;

  constructor(engine: Engine<State, Choice>, state: State) {
    this.#engine = engine;
    this.state = state;
  }

  roll: Dice = (count) => {
    this.rolled.push(count);
    return Array.from({ length: count }, () => this.faces.shift() ?? 1);
  };

  /** Each card is played by itself, so that a case need not answer one before it begins the next. */
  #choice(request: Request, card?: Card<RecordIn<State>> | null): Choice | SharedChoice {
    this.state.cards = card ? [card] : [];
    return this.#engine.fromRequest(readRequest({ ...request, card: card?.id }));
  }

  /** The last part of the key of the reason against a choice, if there is one. */
  bar(request: Request, card?: Card<RecordIn<State>> | null): string | undefined {
    return this.#engine.validate(this.state, this.#choice(request, card), this.caller)?.reason.key.split(".").at(-1);
  }

  /** Begins a card, or goes on with the one given. It throws the reason against a choice. */
  play(request: Request, faces: number[] = [], card?: Card<RecordIn<State>> | null): Card<RecordIn<State>> | null {
    this.faces = [...faces];
    return this.#engine.apply(this.state, this.#choice(request, card), this.roll, this.caller).card;
  }

  undo(card: Card<RecordIn<State>>): void {
    this.play({ kind: "undo" }, [], card);
  }
}
