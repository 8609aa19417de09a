/** What the bot would do next in a battle at the table. */
import { Bot } from "../../engine/bot.ts";
import type { ChoiceRequest } from "../../engine/choice-request.ts";
import type { Decision } from "../../engine/choice.ts";
import { seeded, seedFrom } from "../../engine/odds/random.ts";
import { type BaseState, findFighter, momentIn, SIDES, type Side, membersOf } from "../../engine/state.ts";
import { turnKey } from "../../engine/turn-state.ts";
import { forEngine, isLatest, isTrusted, openCardsIn, scopeOf } from "../battle/card.ts";
import { readTurnState } from "../battle/combats.ts";
import { gameOfCombat, runtimeOf } from "../games/registry.ts";

export interface Thought {
  choice: Partial<ChoiceRequest>;
  /** The last part of a key under `MH.Autopilot.Why`. */
  reason: string;
}

/** The same all through a turn, so that the bot keeps to its target, and does what it has suggested. */
const seedOf = (state: BaseState): number => seedFrom(`${state.battle?.id}${momentIn(state)}`);

/** Gives nothing when it must wait for a person, or the battle is decided. A hidden foe only passes its turn. */
export async function think(
  combat: Combat.Implementation,
  plays: (decision: Decision) => boolean,
): Promise<Thought | undefined> {
  const { battle } = await runtimeOf(gameOfCombat(combat)?.id ?? "");
  const { adapter } = battle;
  const { engine } = adapter;
  const tactics = await battle.tactics?.();
  const cards = openCardsIn(combat.uuid, turnKey(readTurnState(combat))).filter(({ message }) => isTrusted(message));
  const state = await adapter.read({
    ids: cards.flatMap((card) => scopeOf(card).ids),
    battle: combat.uuid,
    kind: "think",
  });
  state.cards = cards.map((card) => forEngine(card, isLatest(card)));
  // Nobody can strike a foe who is hidden, so with only those left it is for the GM to say what happens.
  const unhidden = state.fighters.filter(({ presence }) => presence !== "hidden");
  const isLeft = (side: Side): boolean =>
    membersOf({ ...state, fighters: unhidden }).some((each) => engine.sideOf(each) === side && engine.canAct(each));
  const isDecided = !SIDES.every(isLeft);
  const isSeen = ({ by, optional }: Decision): boolean => !optional || findFighter(state, by)?.presence !== "hidden";
  const next = new Bot(engine, tactics?.scoring ?? {}, seeded(seedOf(state))).next(
    state,
    (decision) => decision.by !== "" && plays(decision) && isSeen(decision) && !(isDecided && decision.kind === "turn"),
  );
  if (!("choice" in next)) return undefined;
  return {
    choice: { ...engine.toRequest(next.choice), battle: combat.uuid },
    reason: tactics?.reasonFor(state, next.choice) ?? "",
  };
}
