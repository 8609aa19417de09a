import type { Tactics } from "../../engine/bot.ts";
import type { BaseChoice } from "../../engine/choice.ts";
import type { Entity } from "../../engine/ledger.ts";
import { type BaseState, type FighterIn, membersOf, SIDES } from "../../engine/state.ts";
import type { BattleAdapter } from "../battle/adapter.ts";
import type { BattleDefinition } from "../games/definition.ts";
import type { BoardClass } from "./board/board.ts";
import { type CardDefinition, cardFrame } from "./chat/card-frame.ts";

export interface BattleParts<State extends BaseState, Choice extends BaseChoice> extends Pick<
  BattleDefinition,
  "roster" | "forecaster" | "checkButtons" | "trackerNote" | "awaitedBesides" | "orders" | "foeMaker"
> {
  adapter: BattleAdapter<State, Choice>;
  cards: CardDefinition<State, Choice>;
  tactics?: () => Promise<Tactics<State, Choice>>;
  /** Fetched when first opened. Without it, the two sides stand in two lists. */
  board?: () => Promise<BoardClass<State, Choice>>;
  /** Who stands where on a scene: files from left to right, each from top to bottom. Without it, each side is one file. */
  formation?: (state: State) => Entity[][];
}

/** Puts a game's parts into the shared card and board frames. */
export function defineBattle<State extends BaseState, Choice extends BaseChoice>(
  parts: BattleParts<State, Choice>,
): BattleDefinition {
  const { adapter, cards, board, formation, tactics, ...rest } = parts;
  const bySide = (state: State): Entity[][] =>
    SIDES.map((side) => membersOf<FighterIn<State>>(state).filter((each) => adapter.engine.sideOf(each) === side));
  return {
    ...rest,
    // The autopilot gives them only states that this adapter has read.
    tactics: tactics as BattleDefinition["tactics"],
    ...cardFrame(adapter, cards),
    adapter,
    formation: async ({ uuid }) =>
      (formation ?? bySide)(await adapter.read({ ids: [], battle: uuid })).map((file) => file.map(({ id }) => id)),
    async openBoard(combat) {
      const [{ showBoard }, Board] = await Promise.all([
        import("./board/board.ts"),
        board?.() ?? import("./board/sides-board.ts").then(({ SidesBoard }) => SidesBoard<State, Choice>),
      ]);
      return showBoard(Board, parts, combat);
    },
  };
}
