/** What a game supplies to the step-by-step window. All text is plain, and already in the reader's language. */
import type { Field } from "../form-fields.ts";

/** A button. `id` is unique in its window, and `apply` changes a copy of the draft. */
export interface Control<Draft> {
  id: string;
  label: string;
  img?: string;
  /** With a colour, or a picture as large as a face, its label is only for the tooltip. */
  swatch?: string;
  face?: string;
  pressed?: boolean;
  /** Why it cannot be pressed now. */
  blocked?: string;
  apply(draft: Draft): void;
}

export interface Input<Draft> extends Field {
  apply(draft: Draft, value: string): void;
}

export interface WizardEntry<Draft> extends Control<Draft> {
  facts: string[];
  description: string;
  cost?: string | null;
  caution?: string;
  /** The ids of the filters that show it. */
  tags: string[];
}

export interface Picker<Draft> {
  filters: { id: string; label: string }[];
  picks: WizardEntry<Draft>[];
  /** For a page that shows what is picked in a way of its own. */
  withoutTray?: boolean;
}

export interface Counter<Draft> {
  value: number;
  less: Control<Draft>;
  more: Control<Draft>;
}

export interface Figure {
  label: string;
  value: string | number;
  /** What it was before, when the draft changes it. */
  was?: string | number;
  hint?: string;
}

/** One line of a page, with whichever of these it has. */
export interface Row<Draft> {
  id: string;
  title?: string;
  text?: string;
  img?: string;
  inputs?: Input<Draft>[];
  counter?: Counter<Draft>;
  buttons?: Control<Draft>[];
}

export interface Remark {
  /** The id of the page that can put it right. */
  page: string;
  text: string;
  /** It does not hold up the finish. */
  advice?: boolean;
}

export interface Page<Draft> {
  id: string;
  title: string;
  intro: string;
  /** A few words under its title in the list of steps. */
  summary: string;
  rows?: Row<Draft>[];
  picker?: Picker<Draft>;
  /** Shown above the figures, the first of them large. */
  portraits?: { img: string; label: string }[];
  surprise?(draft: Draft): void;
}

export interface WizardView<Draft> {
  img: string;
  heading?: { title: string; subtitle: string };
  inputs?: Input<Draft>[];
  pages: Page<Draft>[];

  figures: Figure[];
  remarks: Remark[];
}

export interface Wizard<Draft> {
  /** A stored draft is dropped once this has changed. */
  moment: string;
  /** Gives a blank draft for anything that is not one. */
  read(stored: unknown): Draft;
  view(draft: Draft): WizardView<Draft>;
  surprise(draft: Draft): void;
  finish(draft: Draft): Promise<unknown>;
}

export interface WizardSource<Draft> {
  game: string;
  /** Names what the draft is for. There is one window, and one stored draft, for each. */
  draftKey: string;
  title: string;
  /** Called each time that the window opens, before `current`. */
  load(): Promise<unknown>;
  /** The wizard for the world as it now is, or `null` when there is nothing left to do. */
  current(): Promise<Wizard<Draft> | null>;
}
