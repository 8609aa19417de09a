/** Turns what the engine says is legal for this user into buttons, for the cards and the board alike. */
import type { BaseChoice, ChoiceOf, Decision, SharedChoice } from "../../engine/choice.ts";
import type { Engine, Legal, Validation } from "../../engine/engine.ts";
import type { Entity } from "../../engine/ledger.ts";
import type { BaseState, FighterIn } from "../../engine/state.ts";
import { type BattleAdapter, callerOf } from "../battle/adapter.ts";
import type { Watch } from "../data/card-data.ts";
import { type Button, type ButtonGroup, packChoice } from "../games/card-view.ts";
import { t } from "../helpers/text.ts";

export type ButtonLabel = Omit<Button, "choice">;

/** How a choice reads. One that is given no label gets no button. */
export type Labeller<Choice> = (choice: Choice, legal: Legal<unknown>) => ButtonLabel | false | undefined;

/** One for each kind of choice, or one for all. */
export type Labels<Choice extends BaseChoice> =
  { [Kind in Choice["kind"]]?: Labeller<ChoiceOf<Choice, Kind>> } | Labeller<Choice>;

export function group(buttons: Button[], label?: string, folded = false): ButtonGroup[] {
  return buttons.length ? [{ buttons, label, folded }] : [];
}

export const joined = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(" · ");

export class Buttons<State extends BaseState = BaseState, Choice extends BaseChoice = BaseChoice> {
  readonly engine: Engine<State, Choice>;
  readonly state: State;
  readonly gm = game.user.isGM;
  /** Those for whom this user may act. */
  readonly hers: FighterIn<State>[];
  readonly watch: Watch;
  readonly #caller = callerOf(game.user);
  readonly #known = new Map<string, Legal<Choice | SharedChoice>[]>();

  constructor({ engine }: BattleAdapter<State, Choice>, state: State, watch: Watch = () => undefined) {
    this.engine = engine;
    this.state = state;
    this.watch = watch;
    this.hers = state.fighters.filter(({ id }) => this.controls(id));
  }

  readonly controls = (id: string): boolean => this.#caller.controls(id);

  /** Why she cannot simply make this choice. */
  reasonAgainst(choice: Choice | SharedChoice): Validation | null {
    return this.engine.validate(this.state, choice, this.#caller);
  }

  /** A button even for what the rules warn against, with the reason. */
  shown(decision: Decision, labels: Labels<Choice | SharedChoice>): Button[] {
    const key = JSON.stringify(decision);
    const all = this.#known.get(key) ?? this.engine.legal(this.state, decision, this.#caller);
    this.#known.set(key, all);
    // What she can choose may change when she does.
    this.watch(decision.by);
    const byKind = labels as Record<string, Labeller<BaseChoice> | undefined>;
    return all.flatMap((legal) => {
      const { choice, warning } = legal;
      const label = typeof labels === "function" ? labels(choice, legal) : byKind[choice.kind]?.(choice, legal);
      const blocked = warning && { blocked: true, main: false, hint: t(warning.key, warning.words) };
      return label ? { ...label, ...blocked, choice: packChoice(this.engine.toRequest(choice)) } : [];
    });
  }

  allowed(decision: Decision, labels: Labels<Choice | SharedChoice>): Button[] {
    return this.shown(decision, labels).filter(({ blocked }) => !blocked);
  }

  /** Her name is added where the user has more than one character to choose from. */
  named({ name }: Entity, text: string): string {
    return this.hers.length > 1 ? t("MH.Board.Named", { name, text }) : text;
  }
}
