/** Everything that one step may read or change, as plain data. Each game extends these with its own values. */
import type { ActionRecord, Card } from "./card.ts";
import type { KeptDice } from "./dice.ts";
import type { Temperament } from "./foes.ts";
import type { Entity } from "./ledger.ts";
import { NOT_BEGUN, turnKey, type TurnState } from "./turn-state.ts";
import { findById } from "./util/memo.ts";
import { cannot, Refusal } from "./util/refusal.ts";

export const SIDES = ["party", "enemy"] as const;
export type Side = (typeof SIDES)[number];

/** The GM can hide a combatant, or mark it defeated, in the tracker. */
export type Presence = "here" | "hidden" | "out";

export interface BaseFighter extends Entity {
  img: string;
  presence: Presence;
  temperament?: Temperament;
  /** The name by which a summons calls it. It is out of the battle while it is `waiting`. */
  reserve?: string;
  values: Entity["values"] & { keptDice?: KeptDice | null; waiting?: boolean };
}

export interface BaseBattle extends Entity {
  kind: "battle";
  /** In the fixed order that breaks the last ties. */
  members: string[];
  /** Cards store their changes under this key. */
  values: { clock: TurnState };
}

export interface BaseState<Fighter = BaseFighter, Battle = BaseBattle, Recorded extends ActionRecord = ActionRecord> {
  /** The battle's members, and anyone else whom the step names. */
  fighters: Fighter[];
  /** What else can be changed and takes no turns, such as a trap. */
  scenery: Entity[];
  battle: Battle | null;
  /** The attacks that are still open, and any other card that is being answered. Oldest first. */
  cards: Card<Recorded>[];
  /** How many cards have been begun on this state. */
  cardCount: number;
  /** The number of the latest step. */
  stepCount: number;
  /** Changes wait for the GM. */
  confirm: boolean;
  /** Everyone is in the battle and nothing but the rules changes it, as in the forecast. */
  sealed?: true;
}

export type FighterIn<State extends BaseState> = State["fighters"][number];
export type RecordIn<State extends BaseState> = State["cards"][number]["record"];

/** The parts of a state that most begin without. */
export const emptyState = (): Pick<BaseState, "cardCount" | "stepCount" | "confirm"> &
  Record<"scenery" | "cards", never[]> => ({
  scenery: [],
  cards: [],
  cardCount: 0,
  stepCount: 0,
  confirm: false,
});

/** A battle that no Combat holds, and that has yet to begin. */
export function battleAmong<Values>(fighters: readonly Entity[], values: Values): BaseBattle & { values: Values } {
  const members = fighters.map(({ id }) => id);
  return { kind: "battle", id: "battle", name: "", members, values: { clock: NOT_BEGUN, ...values } };
}

/** The id of the entity that holds what belongs to no character and no battle. */
export const WORLD = "world";

export const otherSide = (side: Side): Side => (side === "party" ? "enemy" : "party");

export const findFighter = <Fighter extends BaseFighter>(state: BaseState<Fighter>, id: string): Fighter | undefined =>
  findById(state.fighters, id);

export function fighterOf<Fighter extends BaseFighter>(state: BaseState<Fighter>, id: string): Fighter {
  const fighter = findFighter(state, id);
  if (!fighter) throw cannot("gone");
  return fighter;
}

export function battleOf<Battle>({ battle }: { battle: Battle | null }): Battle {
  if (!battle) throw cannot("noBattle");
  return battle;
}

export function cardAt<Recorded extends ActionRecord>({ cards }: { cards: Card<Recorded>[] }, id = ""): Card<Recorded> {
  const card = findById(cards, id);
  if (!card) throw new Refusal("MH.Table.CardGone");
  return card;
}

export const membersOf = <Fighter extends BaseFighter>({ battle, fighters, sealed }: BaseState<Fighter>): Fighter[] =>
  sealed ? fighters : (battle?.members.flatMap((id) => findById(fighters, id) ?? []) ?? []);

export const isMember = ({ battle, sealed }: BaseState, { id }: { id: string }): boolean =>
  sealed ?? battle?.members.includes(id) ?? false;

export const roundOf = ({ battle }: BaseState): number => battle?.values.clock.round ?? 0;

/** Outside a battle that has begun there are no turns. */
export const inBattle = (state: BaseState, fighter: { id: string }): boolean =>
  roundOf(state) > 0 && isMember(state, fighter);

export const hasTurn = (state: BaseState, { id }: { id: string }): boolean =>
  roundOf(state) > 0 && state.battle?.values.clock.turn === id;

/** Names the present turn. It is blank outside a battle. */
export const momentIn = ({ battle }: BaseState): string =>
  battle?.values.clock.round ? turnKey(battle.values.clock) : "";

/** The members of her battle, or outside one whoever is at hand. */
export const fightersAround = <Fighter extends BaseFighter>(state: BaseState<Fighter>, her: Fighter): Fighter[] =>
  inBattle(state, her) ? membersOf(state) : state.fighters;

const copyOf = <Each extends Entity>(entity: Each): Each => ({
  ...entity,
  values: { ...entity.values },
  cache: entity.cache?.fork(),
});

/** A value is replaced and never altered, so the copies can share what is inside one. */
export function fork<State extends BaseState>(state: State): State {
  const { fighters, scenery, battle, cards } = state;
  return {
    ...state,
    fighters: fighters.map(copyOf),
    scenery: scenery.map(copyOf),
    battle: battle && copyOf(battle),
    cards: cards.map((card) => structuredClone(card)),
  };
}
