import type { Tactics } from "../../engine/bot.ts";
import type { BaseChoice } from "../../engine/choice.ts";
import type { FoeOrder, MadeFoe } from "../../engine/foes.ts";
import type { BaseState } from "../../engine/state.ts";
import type { BattleAdapter, GmCommand } from "../battle/adapter.ts";
import type { StoredCard } from "../battle/card.ts";
import type { Watch } from "../data/card-data.ts";
import type { PostedCheck } from "../dice/contest.ts";
import type { LineView } from "../dice/roll-view.ts";
import type { Changes, StatusEntry } from "../helpers/boundary.ts";
import type { Setting } from "../helpers/settings.ts";
import type { AwaitedRow, ButtonGroup, StepView } from "./card-view.ts";
import type { Forecaster } from "./forecaster.ts";
import type { CheckOptions, Posted, RollOptions, UseOptions } from "./options.ts";
import type { PartyDefinition } from "./party.ts";
import type { Roster } from "./roster.ts";
import type { Look } from "../../engine/portrait/look.ts";
import type { Backdrop } from "../show/backdrops.ts";
import type { SeasonDefinition } from "./season.ts";

export interface SheetDefinition {
  sheet: foundry.applications.api.DocumentSheetV2.AnyConstructor;
  label: string;
  types: readonly string[];
}

export interface TypeDefinition {
  model: foundry.abstract.DataModel.AnyConstructor;
  /** The picture of a new document. */
  img: string;
  /** For one who transforms: the picture of each shape until she has her own. */
  shapes?: { everyday: string; heroine: string };
  /** For one who can have a drawn face: what her game decides of a random one. */
  face?: Partial<Look>;
  /** The paths under `system` that a token may show as bars. */
  bars?: string[];
  /** For each bar that goes below 0, the value at which it is drawn empty. */
  floors?: Record<string, number>;
  /** The keys of an item's `system` that are its owner's to set, and that a refresh keeps. */
  personal?: string[];
}

export interface ChatCommand {
  name: string;
  run(argument: string): Promise<unknown>;
}

/** What Foundry needs of a game at start-up. The rest is fetched by `load`, when the game is first used. */
export interface GameDefinition {
  /** Its name is `MH.Game.<id>`, and its packs' names begin with it. */
  id: string;
  actorTypes: Record<string, TypeDefinition>;
  itemTypes: Record<string, TypeDefinition>;
  cardTypes?: Record<string, foundry.abstract.DataModel.AnyConstructor>;
  actorSheets: SheetDefinition[];
  itemSheets: SheetDefinition[];
  /** Templates that the game's sheets and cards include. */
  partials?: string[];
  rolls?: foundry.dice.Roll.AnyConstructor[];
  statuses?: StatusEntry[];
  /** Its checks take a difficulty, and not a number to reach. */
  gradesChecks?: true;
  settings?: Pick<Setting<boolean>, "register">[];
  chatCommands?: ChatCommand[];
  /** Whether it can be a combatant at all. */
  fights(actor: Actor.Implementation): boolean;
  /** Whether she is meant for a player. */
  isHero: (actor: Actor.Implementation) => boolean;
  isOut: (actor: Actor.Implementation) => boolean;
  /** Whether she has lost hope or changed sides, which her face shows. */
  isDark?: (actor: Actor.Implementation) => boolean;
  /** Whether she carries this item without using it, so that its effects are off. */
  isStowed?(item: Item.Implementation): boolean;
  /** The numbers on her sheet that a formula can name with `@`, besides the paths under `system`. */
  rollData?(actor: Actor.Implementation): object;
  /** Whether it has a forecaster. */
  forecasts?: boolean;
  /** Its buttons in the Actors tab. `label` is a language key. */
  launchers: { label: string; icon: string; gmOnly?: boolean; open: () => Promise<unknown> }[];
  /** Becomes `game.system.api.<id>`, with the calls that every game has. */
  api: Record<string, unknown>;
  /** Called once the world is ready, if the game is on. */
  ready?(): void;
  load: () => Promise<GameRuntime>;
}

export interface GameRuntime {
  actions: GameActions;
  battle: BattleDefinition;
  party: PartyDefinition;
  commands?: Record<string, GmCommand>;
  stage?: StageDefinition;
  season?: SeasonDefinition;
}

/** How a game's battles are shown. */
export interface StageDefinition {
  /** Until the GM chooses another. */
  backdrop: Backdrop;
  isBoss(actor: Actor.Implementation): boolean;
  /** For a game whose hits are lettered like a comic's. */
  soundWords?(): string[];
}

/** A game's battles, as the shared code runs and shows them. `defineBattle` makes one. */
export interface BattleDefinition {
  adapter: BattleAdapter;
  roster: Roster;
  /** Fetched when first needed. */
  forecaster?: () => Promise<Forecaster>;
  /** How the autopilot plays. Without it, each takes the first choice that must be made, and passes. */
  tactics?: () => Promise<Tactics<BaseState, BaseChoice>>;
  /** The fields of her standing orders, or of its temperament. Their names are paths on the actor. */
  orders?(actor: Actor.Implementation): object[];
  /** Fetched when first needed. */
  foeMaker?: () => Promise<(order: FoeOrder) => MadeFoe>;
  cardView(card: StoredCard, watch: Watch): Promise<StepView>;
  /** What this user may do to a check that has been rolled. */
  checkButtons?(check: PostedCheck, watch: Watch): Promise<ButtonGroup[]>;
  formation(combat: Combat.Implementation): Promise<string[][]>;
  trackerNote?(actor: Actor.Implementation, combat: Combat.Implementation): string;
  awaitedOn(card: StoredCard): Promise<AwaitedRow[]>;
  /** What it waits for that is on no card. */
  awaitedBesides?(battle: string): Promise<AwaitedRow[]>;
  /** With no combat, a GM gets a new one. */
  openBoard(combat: Combat.Implementation | null): Promise<unknown>;
}

export interface GameActions {
  rollCheck(actor: Actor.Implementation, stat: string, options: CheckOptions): Posted;
  /** Rolls the defender's half of the contest that this card opened. */
  answerContest?(challenge: ChatMessage.Implementation, options: RollOptions): Posted;
  useItem(item: Item.Implementation, options: UseOptions): Posted;
  /** Throws a refusal when the item does not belong on the actor. */
  checkItem(actor: Actor.Implementation, item: Item.Implementation): void;
  /** Fields that are set on an item as it arrives, such as whether it is worn. */
  arrival?(actor: Actor.Implementation, type: string): object;
  /** Whether this item of hers changes hands when it is dragged to someone else. Anything else is copied. */
  isEquipment?(item: Item.Implementation): boolean;
  /** The update that makes what was `given` as worn as the item was, for its new owner. */
  wearOn?(item: Item.Implementation, given: Item.Implementation): Changes | undefined;
  /** Short phrases that say what an item does. */
  itemFacts(item: Item.Implementation): string[];
  /** The name of the stat that was typed, if she has one like it. */
  statName(actor: Actor.Implementation, typed: string): string | undefined;
  /** Whether its description is all that it does. */
  isTextOnly?(item: Item.Implementation): boolean;
  /** Her numbers, for the printed sheet. */
  summary(actor: Actor.Implementation): { subtitle: string; figures: LineView[]; notes?: string[] };
}
