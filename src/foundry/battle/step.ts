/** One step of a battle: the documents are read, the engine applies the choice, and the card and changes are committed. */
import type { Card } from "../../engine/card.ts";
import { type ChoiceRequest, readRequest } from "../../engine/choice-request.ts";
import type { Decision } from "../../engine/choice.ts";
import { cardDiceFrom } from "../../engine/dice.ts";
import { type Change, entitiesOf, netChanges, same } from "../../engine/ledger.ts";
import type { Caller } from "../../engine/rule.ts";
import { type BaseState, findFighter } from "../../engine/state.ts";
import { looseText } from "../../engine/util/loose.ts";
import { findById } from "../../engine/util/memo.ts";
import { isOneOf } from "../../engine/util/records.ts";
import { Refusal } from "../../engine/util/refusal.ts";
import { isOnAutopilot, isPaused, pause } from "../autopilot/switches.ts";
import { amendmentId } from "../dice/contest.ts";
import { needsShowing, wasShown } from "../dice/dice-so-nice.ts";
import { type RollLog, withDice } from "../dice/with-dice.ts";
import { actorAt, MESSAGE_MODES, type MessageMode, sourceOf } from "../helpers/boundary.ts";
import { announce, mayGoOn } from "../helpers/hooks.ts";
import { adapterOf, type BattleAdapter, callerOf } from "./adapter.ts";
import { type CardFields, forEngine, type StoredCard } from "./card.ts";
import { combatAt } from "./combats.ts";
import { commit, nextStamp } from "./commit.ts";
import { placedId } from "./copies.ts";
import { cardWrite, readersFor, withHistory } from "./posting.ts";
import { cardFor, readFor } from "./read-step.ts";
import { type CardWrite, hostLog, isPendingOn } from "./step-log.ts";
import type { BattleEvent } from "../../engine/events.ts";

export interface StepRequest {
  id?: string;
  game: string;
  choice: Partial<ChoiceRequest>;
  mode: MessageMode;
  /** Overrules a warning. It counts only from a GM. */
  force?: boolean;
  /** The autopilot made it, so a pause that came first refuses it. */
  autopilot?: boolean;
}

/** Dice that the table must see stop before the step lands. */
export interface Rolling {
  rolls: foundry.dice.Roll[];
  readers: string[];
}

/** With no GM, a player changes only what she owns, and nothing that the host left half written. */
function requireWritable(changes: Change[], caller: Caller): void {
  if (changes.some(({ who }) => !caller.writable(who))) throw new Refusal("MH.Table.NeedsGm");
  if (!game.user.isGM && changes.some(({ who }) => isPendingOn(hostLog, who))) throw new Refusal("MH.Saving.AwaitsGm");
}

function participantsFor(
  { engine }: BattleAdapter,
  state: BaseState,
  { record, history }: Card,
  before: StoredCard | null,
): CardFields["participants"] {
  const named = [...engine.participantsOf(record), ...history.map(({ who }) => who)];
  const known = before?.participants ?? [];
  const added = entitiesOf(state).filter(({ id }) => named.includes(id) && !known.some((each) => each.id === id));
  return [...known, ...added.map(({ id, name }) => ({ id, name }))];
}

/** The other cards that the step has undone, or whose history it has altered. */
function alteredCards(others: StoredCard[], { cards }: BaseState, stamp: number): CardWrite[] {
  return others.flatMap((other) => {
    const now = findById(cards, other.id);
    if (now && same(now.history, forEngine(other).history)) return [];
    if (!other.message.isOwner) throw new Refusal("MH.Table.NeedsGm");
    if (now) return withHistory(other, now.history);
    const events = [...other.events, { kind: "undone", stamp } as const];
    return cardWrite(
      { ...other, history: [], events, last: { stamp, changes: [] }, undone: "undo" },
      [],
      other,
      other.id,
    );
  });
}

function isEnemys({ engine }: BattleAdapter, state: BaseState, { record }: Card): boolean {
  const fighter = findFighter(state, record.by);
  return fighter !== undefined && engine.sideOf(fighter) === "enemy";
}

function wordsFor({ record }: Card, [first]: BattleEvent[]): CardFields["words"] {
  const actor = actorAt(record.by);
  if (!actor) return {};
  const item = first?.kind === "used" && actor.items.get(first.item ?? "");
  const transforms = first?.kind === "transformed" && first.to === "heroine";
  const call = item ? sourceOf(item, "system.call") : transforms && sourceOf(actor, "system.phrase");
  const title = transforms || sourceOf(actor, "system.transformed") !== false ? sourceOf(actor, "system.title") : "";
  return { title: looseText(title).trim(), call: looseText(call).trim() };
}

/** Those who have a power with which to help one of its targets. */
function helpersOn({ engine }: BattleAdapter, state: BaseState, { id }: Card): string[] {
  const usesItem = (decision: Decision): boolean =>
    engine.legal(state, decision).some(({ choice, warning }) => !warning && engine.toRequest(choice).item);
  return engine
    .pending(state)
    .filter((each) => each.card === id && each.row !== undefined && usesItem(each))
    .map(({ by }) => by);
}

/** Gives the id of its card, if it has one. */
export async function runStep(
  request: StepRequest,
  sender: User.Implementation,
  rollLog: RollLog,
): Promise<string | Rolling> {
  const choice = readRequest(request.choice);
  if (!isOneOf(MESSAGE_MODES, request.mode)) throw new Refusal("MH.Refusal.Mode", { modes: MESSAGE_MODES.join(", ") });
  Object.assign(choice, { by: placedId(choice.by), targets: [...new Set(choice.targets.map(placedId))] });
  const before = cardFor(choice, sender);
  const adapter = await adapterOf(before?.game ?? request.game);
  const { engine } = adapter;
  const caller = callerOf(sender);
  if (request.autopilot && isPaused(combatAt(choice.battle))) throw new Refusal("MH.Autopilot.Paused");
  const read = await readFor(adapter, choice, before);
  const stamp = nextStamp(entitiesOf(read.state).map(({ id }) => id));
  // A step that a player's own tab runs comes between two of the host's.
  read.state.stepCount = (game.user.isGM ? stamp : hostLog.value.count + 0.5) - 1;
  const { result, rolls } = await withDice(
    (dice) => {
      const state = engine.fork(read.state);
      return { state, ...engine.apply(state, engine.fromRequest(choice), dice, caller, request.force) };
    },
    rollLog,
    actorAt(choice.by),
    adapter.rollOf,
  );
  const { state, card, events } = result;
  const changes = netChanges(result.changes);
  if (!card && !changes.length) return "";
  requireWritable(changes, caller);
  const readers = before?.readers ?? (card?.record.discreet ? readersFor(request.mode, sender) : []);
  if (card && needsShowing(rolls)) return { rolls, readers };

  const about = { game: adapter.game, choice, user: sender };
  if (changes.length && !mayGoOn("preChange", structuredClone(changes), about)) throw new Refusal("MH.Table.Stopped");

  const id = card ? (before?.id ?? (amendmentId(choice.check) || foundry.utils.randomID())) : "";
  const last = { stamp: game.user.isGM ? stamp : hostLog.value.count, changes };
  const cards = alteredCards(read.others, state, last.stamp);
  if (card) {
    const fields: CardFields = {
      game: adapter.game,
      record: card.record,
      participants: participantsFor(adapter, state, card, before),
      history: card.history,
      dice: card.dice ?? cardDiceFrom(),
      events: [...(before?.events ?? []), ...events.map((event) => ({ ...event, stamp: last.stamp }))],
      last,
      readers,
      automatic: before?.automatic ?? (request.autopilot === true && isEnemys(adapter, state, card)),
      words: before?.words ?? wordsFor(card, events),
      undone: choice.kind !== "undo" ? "" : choice.option === "veto" && caller.gm ? "veto" : "undo",
    };
    const unshown = rolls.filter((roll) => !wasShown(roll));
    cards.unshift(cardWrite(fields, unshown, before, id, readers.length ? helpersOn(adapter, state, card) : []));
  }
  const battle = card?.record.battle ?? choice.battle;
  // Or it would play again at once what has just been taken back.
  const goesBack = ["undo", "backTurn", "backRound"].includes(choice.kind);
  if (goesBack && game.user.isGM && (caller.gm || isOnAutopilot(actorAt(card?.record.by ?? ""))))
    await pause(combatAt(battle));
  await commit({ stamp, request: looseText(request.id), game: adapter.game, battle, changes, cards });
  if (changes.length) announce("change", changes, { ...about, message: game.messages.get(id) ?? null });
  return id;
}
