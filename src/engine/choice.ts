/** What somebody asks the rules to do. A game's choices are a union of these, told apart by `kind`. */
export interface BaseChoice {
  kind: string;
  /** Who does it. The caller must own her, and only a GM may leave it out. */
  by?: string;
  /** The card that it is a reaction to. Without one it is an action, and begins a card. */
  card?: string;
  /** The check whose roll it changes. */
  check?: string;
  battle?: string;
}

/** The choices that every game has. `moment` is the turn that the caller saw, so that she cannot end the next one. */
export type SharedChoice =
  | { kind: "begin" | "finish" }
  | { kind: "endTurn"; by: string; moment: string }
  | { kind: "backTurn" | "nextRound" | "backRound"; moment: string }
  /** Catches up with what was done outside the rules. `targets` had their dice pressed in the tracker. */
  | { kind: "tidy"; by?: string; targets?: string[] }
  /** `row` is how many targets the caller saw on the card. */
  | { kind: "aim"; card: string; by: string; row: number; targets: string[] }
  | { kind: "confirm"; card: string; row: number }
  /** Damage or a status that comes from nobody, as from a link in a journal. */
  | { kind: "harm"; by: string; targets: string[]; formula: string; status: string }
  | { kind: "undo"; card: string; veto: boolean }
  /** The GM lets go of the dice that she has kept from an undone card. */
  | { kind: "allowReroll"; by: string };

export type ChoiceOf<Choice, Kind> = Choice extends { kind: infer Kinds }
  ? Kind extends Kinds
    ? Choice
    : never
  : never;

/** Something that somebody must or may decide now. */
export interface Decision {
  kind: string;
  /** Blank for the GM. */
  by: string;
  /** The card and the row of it that it is about. */
  card?: string;
  row?: number;
  /** The battle goes on without it, and it may turn out to have no legal choice. */
  optional?: boolean;
  /** Though optional, it is lost when the turn ends, so the autopilot waits for a person's answer. */
  fleeting?: boolean;
  /** It has one answer, which the rules demand. The autopilot gives it for anyone. */
  automatic?: boolean;
}
