/** What a game hands to `core` to draw a step's card, already in words. */
import type { Choice } from "../../engine/choice.ts";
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

/** One row of a card that holds the battle up. */
export interface Awaited {
  key: string;
  move: string;
  block: Block;
  /** It is a player's to answer, so the GM's buttons for it are folded away. */
  forPlayer: boolean;
}

export interface StepView {
  title: string;
  subtitle?: string;
  img?: string;
  hostile?: boolean;
  /** The GM's undo is called a veto. */
  vetoable?: boolean;
  /** This user can no longer undo it. */
  final?: boolean;
  blocks: Block[];
}

export const packChoice = (choice: Partial<Choice>): string => JSON.stringify(choice);

export const unpackChoice = (json = "{}"): Partial<Choice> => JSON.parse(json) as Partial<Choice>;

/** As a choice's option, it stands for the tokens that the user has targeted when she presses the button. */
export const TARGETED = "targeted";
