/** What a game hands over to draw a step's card, already in words. */
import type { ChoiceRequest } from "../../engine/choice-request.ts";
import type { RollView } from "../dice/roll-view.ts";

export interface Button {
  label: string;
  /** Its cost or its outcome. */
  detail?: string;
  /** What can be expected of it, a line at a time. */
  odds?: string[];
  hint?: string;
  main?: boolean;
  /** It will be refused, or put to the GM, for the reason in `hint`. */
  blocked?: boolean;
  /** The choice, as JSON. */
  choice: string;
}

export interface ButtonGroup {
  label?: string;
  folded?: boolean;
  /** The keyboard goes here before any other group. */
  usual?: boolean;
  /** Why it has no buttons. */
  note?: string;
  buttons: Button[];
}

export interface Note {
  text: string;
  tone?: "good" | "bad";
}

export interface Block {
  key: string;
  title?: string;
  img?: string;
  tag?: string;
  roll?: Omit<RollView, "game" | "title">;
  /** Lesser rolls, each under a caption. */
  rolls?: (Omit<RollView, "game" | "title"> & { caption: string })[];
  texts?: string[];
  notes?: Note[];
  /** A line of narration. */
  quip?: string;
  waiting?: string;
  groups?: ButtonGroup[];
}

/** Something that the battle is waiting for, such as one row of a card. */
export interface AwaitedRow {
  key: string;
  /** The kind of decision, and who makes it. `by` is blank for the GM. */
  kind: string;
  by: string;
  move: string;
  block: Block;
}

export interface StepView {
  title: string;
  subtitle?: string;
  img?: string;
  hostile?: boolean;
  /** The GM's undo is called a veto. */
  vetoable?: boolean;
  /** Whether this user is shown Undo. The frame fills it in, unless the game knows that nobody can. */
  undoable?: boolean;
  blocks: Block[];
}

export const packChoice = (choice: Partial<ChoiceRequest>): string => JSON.stringify(choice);

export const unpackChoice = (json = "{}"): Partial<ChoiceRequest> => JSON.parse(json) as Partial<ChoiceRequest>;

/** As a choice's option, it stands for the tokens that the user has targeted when she presses the button. */
export const TARGETED = "targeted";
