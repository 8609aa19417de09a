/** Runs one request from start to finish: the checks, the rules, the card, then the documents. */
import { type Choice, choiceOf } from "../../engine/choice.ts";
import { type Change, netChanges } from "../../engine/ledger.ts";
import { type ActionRecord, requireRight } from "../../engine/step.ts";
import { looseText } from "../../engine/util/loose.ts";
import { isOneOf } from "../../engine/util/records.ts";
import { Refusal, type Words } from "../../engine/util/refusal.ts";
import { requireKnownWorld } from "../data/data-version.ts";
import { amendmentId } from "../dice/contest.ts";
import { needsShowing, showDice, wasShown } from "../dice/dice-so-nice.ts";
import { type RollLog, withDice } from "../dice/with-dice.ts";
import { actorAt, documentAt, MESSAGE_MODES, type MessageMode } from "../helpers/boundary.ts";
import { announce, mayGoOn } from "../helpers/hooks.ts";
import { enqueue, isHost } from "../sockets/host.ts";
import { answered, JOB_MS } from "../sockets/timeout.ts";
import { adapterOf, type BattleAdapter, type Caller, commandOf, type Transaction } from "./adapter.ts";
import { callerOf, type Card, type CardFields, cardOf, isTrusted, mayUndo, scopeOf } from "./card.ts";
import { commit, finishPending, nextStamp, Stuck } from "./commit.ts";
import { placedId } from "./copies.ts";
import { cardWrite, readersFor } from "./posting.ts";
import { rebaseUndo } from "./rebase-undo.ts";
import { type CardWrite, hostLog, isPendingOn } from "./step-log.ts";

export interface Request {
  id?: string;
  game: string;
  choice: Partial<Choice>;
  /** Asks for one of the game's errands instead of a step. */
  command?: { name: string; data: unknown };
  mode: MessageMode;
  /** Overrules an objection. It counts only from a GM. */
  force?: boolean;
}

/** `card` is blank after a step that needs none. After an errand it is whatever the errand gave. */
export type Reply = { card: string } | { key: string; words: Words; overridable: boolean };

/** The reason given by a tab that stopped being the host before the request's turn came. */
export const HOST_MOVED = "MH.Table.HostMoved";

class Warning extends Refusal {}

/** The card that the choice goes on with. Only a GM takes up another's word, and only for what its author owns. */
function cardFor(choice: Choice, sender: User.Implementation): Card | null {
  const card = cardOf(game.messages.get(choice.card || amendmentId(choice.check)));
  if (choice.card && !card) throw new Refusal("MH.Table.CardGone");
  if (choice.card && card?.undone) throw new Refusal("MH.Table.AlreadyUndone");
  if (!card || (isTrusted(card.message) && game.user.isGM)) return card;
  const { author } = card.message;
  if (!sender.isGM && author !== game.user)
    throw new Refusal(game.user.isGM ? "MH.Table.Unvouched" : "MH.Table.NeedsGm");
  const owned = ({ who }: Change): boolean => Boolean(author && documentAt(who)?.testUserPermission(author, "OWNER"));
  return { ...card, history: card.history.filter(owned) };
}

interface Outcome {
  stage: Transaction;
  record: ActionRecord | null;
  rebased?: CardWrite[];
}

async function decide(
  adapter: BattleAdapter,
  request: Request,
  choice: Choice,
  card: Card | null,
  caller: Caller,
): Promise<Outcome> {
  const known = card ? scopeOf(card) : { ids: [], battle: choice.battle };
  const scope = { ...known, ids: [...known.ids, choice.by, ...choice.targets], check: choice.check, kind: choice.kind };
  const stage = await adapter.read(scope, caller);
  if (choice.kind === "undo") {
    if (!card || !mayUndo(card, caller)) throw new Refusal("MH.Table.GmUndo");
    const bar = stage.undoRefusal(card.record);
    if (bar) throw bar;
    const { history, rebased } = rebaseUndo(card);
    stage.ledger.history = history;
    stage.ledger.reverse();
    stage.settle();
    return { stage, record: card.record, rebased };
  }
  requireRight(caller, choice);
  const ruling = stage.rule(choice, card && structuredClone(card.record));
  const { warning } = ruling;
  if (warning && !(caller.gm && request.force)) throw new Warning(warning.key, warning.words);
  return { stage, record: ruling.run() };
}

function participantsFor(
  adapter: BattleAdapter,
  record: ActionRecord,
  stage: Transaction,
  card: Card | null,
): CardFields["participants"] {
  const named = [record.by, ...adapter.participantsOf(record), ...stage.ledger.history.map(({ who }) => who)];
  const known = card?.participants ?? [];
  const added = stage.entities.filter(({ id }) => named.includes(id) && !known.some((each) => each.id === id));
  return [...known, ...added.map(({ id, name }) => ({ id, name }))];
}

/** Dice that the table must see stop before the step lands. */
interface Rolling {
  rolls: foundry.dice.Roll[];
  readers: string[];
}

/** With no GM, a player changes only what she owns, and nothing that the host left half written. */
function requireWritable(changes: Change[], caller: Caller): void {
  if (changes.some(({ who }) => !caller.writable(who))) throw new Refusal("MH.Table.NeedsGm");
  if (!game.user.isGM && changes.some(({ who }) => isPendingOn(hostLog, who))) throw new Refusal("MH.Saving.AwaitsGm");
}

/** Gives the id of its card, if it has one. */
async function step(request: Request, sender: User.Implementation, rollLog: RollLog): Promise<string | Rolling> {
  const choice = choiceOf(request.choice);
  if (!isOneOf(MESSAGE_MODES, request.mode)) throw new Refusal("MH.Refusal.Mode", { modes: MESSAGE_MODES.join(", ") });
  Object.assign(choice, { by: placedId(choice.by), targets: [...new Set(choice.targets.map(placedId))] });
  const card = cardFor(choice, sender);
  const caller = callerOf(sender, card);
  const gameId = card?.game ?? request.game;
  const adapter = await adapterOf(gameId);
  const { result, rolls } = await withDice(
    (roll) => decide(adapter, request, choice, card, { ...caller, roll }),
    rollLog,
    actorAt(choice.by),
    adapter.rollOf,
  );
  const { stage, record, rebased = [] } = result;
  const changes = netChanges(stage.ledger.changes);
  if (!record && !changes.length) return "";
  requireWritable(changes, caller);
  const readers = card?.readers ?? (record?.discreet ? readersFor(request.mode, sender) : []);
  if (record && needsShowing(rolls)) return { rolls, readers };

  const about = { game: gameId, choice, user: sender };
  if (changes.length && !mayGoOn("preChange", structuredClone(changes), about)) throw new Refusal("MH.Table.Stopped");
  const stamp = nextStamp(changes.map(({ who }) => who));
  const id = record ? (card?.id ?? (amendmentId(choice.check) || foundry.utils.randomID())) : "";
  const cards = [...rebased];
  if (record) {
    const undone = choice.kind !== "undo" ? "" : choice.option === "veto" && caller.gm ? "veto" : "undo";
    const participants = participantsFor(adapter, record, stage, card);
    const last = { stamp: game.user.isGM ? stamp : hostLog.value.count, changes };
    const stored = {
      game: gameId,
      record,
      participants,
      history: undone ? [] : stage.ledger.history,
      last,
      readers,
      undone,
    } as const;
    cards.unshift(
      cardWrite(
        stored,
        rolls.filter((roll) => !wasShown(roll)),
        card,
        id,
      ),
    );
  }
  await commit({
    stamp,
    request: looseText(request.id),
    game: gameId,
    battle: record?.battle ?? choice.battle,
    changes,
    cards,
  });
  if (changes.length) announce("change", changes, { ...about, message: game.messages.get(id) ?? null });
  return id;
}

async function run(request: Request, sender: User.Implementation, rollLog: RollLog): Promise<string | Rolling> {
  requireKnownWorld();
  if (game.user.isGM && !isHost()) throw new Refusal(HOST_MOVED);
  await finishPending(sender.isGM && request.force).catch((error: unknown) => {
    throw error instanceof Stuck ? new Warning(error.key, error.words) : error;
  });
  const { command } = request;
  if (!command) return step(request, sender, rollLog);
  return answered((await commandOf(request.game, command.name))(command.data, sender), JOB_MS);
}

/** Never rejects: a fault is logged where it happened, and the sender is told that there was one. */
export async function perform(request: Request, sender: User.Implementation): Promise<Reply> {
  const rollLog: RollLog = [];
  try {
    for (;;) {
      const outcome = await enqueue(() => run(request, sender, rollLog));
      if (typeof outcome === "string") return { card: outcome };
      // Others' requests go ahead while 3D dice roll. This one is then decided again, with the same dice.
      await showDice(outcome.rolls, sender, outcome.readers);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    const { key, words } = error instanceof Refusal ? error : new Refusal("MH.Table.Fault", { cause: String(error) });
    return { key, words, overridable: error instanceof Warning && sender.isGM };
  }
}
