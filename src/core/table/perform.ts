/** Runs one request from start to finish: the checks, the rules, the card, then the documents. */
import { amendmentId } from "../dice/contest.ts";
import { needsShowing, showDice, wasShown } from "../dice/dice-so-nice.ts";
import { actorAt, documentAt, MESSAGE_MODES, type MessageMode } from "../foundry/boundary.ts";
import { announce, mayGoOn } from "../foundry/hooks.ts";
import { type Choice, choiceOf } from "../steps/choice.ts";
import { type Change, netChanges } from "../steps/ledger.ts";
import { requireRight, type Story } from "../steps/step.ts";
import { looseText } from "../values/loose.ts";
import { isOneOf } from "../values/records.ts";
import { Refusal, type Words } from "../values/refusal.ts";
import { answered, JOB_MS } from "./answered.ts";
import { type Card, cardOf, type CardRecord, isTrusted, mayUndo, meansOf, scopeOf } from "./card.ts";
import { commit, finishPending, nextStamp, Stuck } from "./commit.ts";
import { placedId } from "./copies.ts";
import { requireKnownWorld } from "./data-version.ts";
import { type Tape, withDice } from "./dice-tape.ts";
import { inTurn, isHost } from "./host.ts";
import { cardWrite, readersFor } from "./posting.ts";
import { errandOf, type Means, type Rulebook, rulebookOf, type Stage } from "./rulebook.ts";
import { type CardWrite, hostLog, isPendingOn } from "./step-log.ts";
import { successionOf } from "./succession.ts";

export interface Request {
  id?: string;
  game: string;
  choice: Partial<Choice>;
  /** Asks for one of the game's errands instead of a step. */
  errand?: { name: string; data: unknown };
  mode: MessageMode;
  /** Overrules an objection. It counts only from a GM. */
  force?: boolean;
}

/** `card` is blank after a step that needs none. After an errand it is whatever the errand gave. */
export type Reply = { card: string } | { key: string; words: Words; overridable: boolean };

/** The reason given by a tab that stopped being the host before the request's turn came. */
export const HOST_MOVED = "MH.Table.HostMoved";

class Objection extends Refusal {}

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
  return { ...card, ledger: card.ledger.filter(owned) };
}

interface Outcome {
  stage: Stage;
  story: Story | null;
  heirs?: CardWrite[];
}

async function decide(
  rulebook: Rulebook,
  request: Request,
  choice: Choice,
  card: Card | null,
  means: Means,
): Promise<Outcome> {
  const known = card ? scopeOf(card) : { ids: [], battle: choice.battle };
  const scope = { ...known, ids: [...known.ids, choice.by, ...choice.targets], check: choice.check, kind: choice.kind };
  const stage = await rulebook.read(scope, means);
  if (choice.kind === "undo") {
    if (!card || !mayUndo(card, means)) throw new Refusal("MH.Table.GmUndo");
    const bar = stage.undoBar(card.story);
    if (bar) throw bar;
    const { record, heirs } = successionOf(card);
    stage.ledger.record = record;
    stage.ledger.reverse();
    stage.settle();
    return { stage, story: card.story, heirs };
  }
  requireRight(means, choice);
  const ruling = stage.rule(choice, card && structuredClone(card.story));
  const { objection } = ruling;
  if (objection && !(means.gm && request.force)) throw new Objection(objection.key, objection.words);
  return { stage, story: ruling.run() };
}

function castFor(rulebook: Rulebook, story: Story, stage: Stage, card: Card | null): CardRecord["cast"] {
  const named = [story.by, ...rulebook.castOf(story), ...stage.ledger.record.map(({ who }) => who)];
  const known = card?.cast ?? [];
  const added = stage.subjects.filter(({ id }) => named.includes(id) && !known.some((each) => each.id === id));
  return [...known, ...added.map(({ id, name }) => ({ id, name }))];
}

/** Dice that the table must see stop before the step lands. */
interface Rolling {
  rolls: foundry.dice.Roll[];
  readers: string[];
}

/** With no GM, a player changes only what she owns, and nothing that the host left half written. */
function requireWritable(changes: Change[], means: Means): void {
  if (changes.some(({ who }) => !means.writable(who))) throw new Refusal("MH.Table.NeedsGm");
  if (!game.user.isGM && changes.some(({ who }) => isPendingOn(hostLog, who))) throw new Refusal("MH.Saving.AwaitsGm");
}

/** Gives the id of its card, if it has one. */
async function step(request: Request, sender: User.Implementation, tape: Tape): Promise<string | Rolling> {
  const choice = choiceOf(request.choice);
  if (!isOneOf(MESSAGE_MODES, request.mode)) throw new Refusal("MH.Refusal.Mode", { modes: MESSAGE_MODES.join(", ") });
  Object.assign(choice, { by: placedId(choice.by), targets: [...new Set(choice.targets.map(placedId))] });
  const card = cardFor(choice, sender);
  const means = meansOf(sender, card);
  const gameId = card?.game ?? request.game;
  const rulebook = await rulebookOf(gameId);
  const { result, rolls } = await withDice(
    (roll) => decide(rulebook, request, choice, card, { ...means, roll }),
    tape,
    actorAt(choice.by),
    rulebook.rollOf,
  );
  const { stage, story, heirs = [] } = result;
  const changes = netChanges(stage.ledger.changes);
  if (!story && !changes.length) return "";
  requireWritable(changes, means);
  const readers = card?.readers ?? (story?.discreet ? readersFor(request.mode, sender) : []);
  if (story && needsShowing(rolls)) return { rolls, readers };

  const about = { game: gameId, choice, user: sender };
  if (changes.length && !mayGoOn("preChange", structuredClone(changes), about)) throw new Refusal("MH.Table.Stopped");
  const stamp = nextStamp(changes.map(({ who }) => who));
  const id = story ? (card?.id ?? (amendmentId(choice.check) || foundry.utils.randomID())) : "";
  const cards = [...heirs];
  if (story) {
    const undone = choice.kind !== "undo" ? "" : choice.option === "veto" && means.gm ? "veto" : "undo";
    const cast = castFor(rulebook, story, stage, card);
    const last = { stamp: game.user.isGM ? stamp : hostLog.value.count, changes };
    const record = {
      game: gameId,
      story,
      cast,
      ledger: undone ? [] : stage.ledger.record,
      last,
      readers,
      undone,
    } as const;
    cards.unshift(
      cardWrite(
        record,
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
    battle: story?.battle ?? choice.battle,
    changes,
    cards,
  });
  if (changes.length) announce("change", changes, { ...about, message: game.messages.get(id) ?? null });
  return id;
}

async function run(request: Request, sender: User.Implementation, tape: Tape): Promise<string | Rolling> {
  requireKnownWorld();
  if (game.user.isGM && !isHost()) throw new Refusal(HOST_MOVED);
  await finishPending(sender.isGM && request.force).catch((error: unknown) => {
    throw error instanceof Stuck ? new Objection(error.key, error.words) : error;
  });
  const { errand } = request;
  if (!errand) return step(request, sender, tape);
  return answered((await errandOf(request.game, errand.name))(errand.data, sender), JOB_MS);
}

/** Never rejects: a fault is logged where it happened, and the sender is told that there was one. */
export async function perform(request: Request, sender: User.Implementation): Promise<Reply> {
  const tape: Tape = [];
  try {
    for (;;) {
      const outcome = await inTurn(() => run(request, sender, tape));
      if (typeof outcome === "string") return { card: outcome };
      // Others' requests go ahead while 3D dice roll. This one is then decided again, with the same dice.
      await showDice(outcome.rolls, sender, outcome.readers);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    const { key, words } = error instanceof Refusal ? error : new Refusal("MH.Table.Fault", { cause: String(error) });
    return { key, words, overridable: error instanceof Objection && sender.isGM };
  }
}
