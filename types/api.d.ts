/**
 * The types of `game.system.api` and of the system's hooks, for module authors. docs/dev/api.md says what each call does.
 * Give it your own types for Foundry's documents, as in `Api<{ Actor: Actor; Item: Item; … }>`.
 */
export interface Documents {
  Actor: unknown;
  Item: unknown;
  Combat: unknown;
  ChatMessage: unknown;
  JournalEntry: unknown;
  TokenDocument: unknown;
}

/** A call that is refused or cancelled gives `null`. */
export type Result<Value = unknown> = Promise<Value | null>;

export type GameId = "crisis" | "garden" | "catgirl";
export type FoeRole = "striker" | "sniper" | "guardian" | "support" | "boss";
export type Difficulty = "easy" | "average" | "hard" | "veryHard";

export interface RollOptions {
  dialog?: boolean;
  modifier?: number;
  messageMode?: "public" | "gm" | "blind" | "self" | "ic";
}

export interface UseOptions<D extends Documents> extends RollOptions {
  targets?: D["Actor"][];
  difficulty?: Difficulty;
}

/** A chance or a mean, with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface ForecastOptions<D extends Documents> {
  battles?: number;
  seed?: number;
  acts?: boolean;
  combat?: D["Combat"];
  later?: D["Actor"][][];
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

export interface Forecast {
  win: Estimate;
  rounds: Estimate;
  characters: { name: string; defeat: Estimate; worse: Estimate }[];
}

export interface GameApi<D extends Documents = Documents> {
  addParty(combat: D["Combat"]): Result;
  addToBattle(combat: D["Combat"], actor: D["Actor"], count?: number): Result<D["Actor"][]>;
  placeOnScene(combat: D["Combat"]): Result<D["TokenDocument"][]>;
  setAutopilot(actor: D["Actor"], on?: boolean): Result<boolean>;
  setFoesAutopilot(on?: boolean): Result;
  autoTurn(combat: D["Combat"]): Result;
  fitToParty(
    combat: D["Combat"],
    options?: { difficulty?: "easy" | "fair" | "desperate" },
  ): Result<{ win: number; fits: boolean; summary: string }>;
  forecast(actors: D["Actor"][], options?: ForecastOptions<D>): Result<Forecast>;
  makeFoe(options?: { level?: number; role?: FoeRole; seed?: number }): Result<D["Actor"]>;
  makeEpisode(options?: { seed?: number }): Result<D["JournalEntry"]>;
  showTitle(title: string, options?: { episode?: number }): Result<D["ChatMessage"]>;
  restParty(): Result;
  endSession(actors?: D["Actor"][]): Result;
  openBoard(combat?: D["Combat"]): Result;
  openForecast(combat?: D["Combat"]): Result;
  openBrowser(): Result;
  openEpisodeMaker(): Result;
  openParty(): Result;
  openSeason(): Result;
}

interface Transforming<D extends Documents> extends GameApi<D> {
  openBuilder(actor?: D["Actor"]): Result;
  rest(actor: D["Actor"]): Result<D["ChatMessage"]>;
  transform(actor: D["Actor"], options?: { transformed?: boolean } & RollOptions): Result<D["ChatMessage"]>;
}

export interface CrisisApi<D extends Documents = Documents> extends Transforming<D> {
  rollSpCheck(actor: D["Actor"], options?: RollOptions & { yield?: boolean }): Result<D["ChatMessage"]>;
  rollCharaloss(actor: D["Actor"], options?: RollOptions & { attacker?: D["Actor"] }): Result<D["ChatMessage"]>;
  triggerTrap(actor: D["Actor"], options?: UseOptions<D>): Result<D["ChatMessage"]>;
  openGrowth(actor: D["Actor"]): Result;
}

export interface GardenApi<D extends Documents = Documents> extends Transforming<D> {
  attack(actor: D["Actor"], options?: UseOptions<D>): Result<D["ChatMessage"]>;
  rollPool(
    dice: number,
    options?: RollOptions & { needed?: number; label?: string; actor?: D["Actor"] },
  ): Result<D["ChatMessage"]>;
  doomsday(): string;
  setDoomsday(time: string): Result<string>;
}

export type CheckRules = Record<Difficulty | "beyond", { formula: string; target: string }> & { under: boolean };

export interface CatgirlApi<D extends Documents = Documents> extends GameApi<D> {
  attack(actor: D["Actor"], options?: UseOptions<D>): Result<D["ChatMessage"]>;
  endScene(): Result<D["ChatMessage"]>;
  wreckScenery(): Result<D["ChatMessage"]>;
  revive(actor: D["Actor"]): Result<D["ChatMessage"]>;
  checks(): CheckRules;
  setChecks(rules: Partial<CheckRules>): Result;
  openBuilder(): Result;
}

export interface Api<D extends Documents = Documents> {
  crisis: CrisisApi<D>;
  garden: GardenApi<D>;
  catgirl: CatgirlApi<D>;
  /** The API of the game that the table is playing. */
  current(): GameApi<D>;
  odds: { d6(dice: number, target: number): number; successes(dice: number, needed: number): number };
  rolls: Record<"CheckRoll" | "CharalossRoll" | "SuccessPoolRoll", unknown>;
  runMacro(macro: { uuid: string; roll?: string; stat?: string; difficulty?: Difficulty; dialog?: boolean }): Result;
  raiseXCard(): void;
  selfCheck(): Result<{ results: unknown[]; report: string }>;
  openSelfCheck(): Result;
}

/** `who` is a UUID. A number changes `by` so much, and anything else `from` one value `to` another. */
export type Change = { who: string; key: string } & ({ by: number } | { from: unknown; to: unknown });

/** `by` and `target` are actors' UUIDs. More kinds may be added. */
export interface BattleEvent {
  kind: string;
  by?: string;
  target?: string;
  amount?: number;
}

/** What `magical-heroines.action` is given. */
export interface Action<D extends Documents = Documents> {
  game: GameId;
  actor: D["Actor"];
  item: D["Item"] | null;
  targets: D["Actor"][];
  events: BattleEvent[];
  message: D["ChatMessage"];
}
