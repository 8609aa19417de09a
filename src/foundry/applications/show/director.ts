/**
 * Runs the show in each tab. A card's new events are narrowed to those that this user may know of, and go to other
 * modules, to the board, and to the cut-ins and sounds that they earn. The rules never wait for any of it.
 */
import { presenceIn, combatOf, combatAt, actorsIn } from "../../battle/combats.ts";
import { targetsOn, type Arrival, newEvents, knownToMe } from "../../show/heard.ts";
import { playCutIn } from "./cut-in.ts";
import { bossCutIn, cutInFor, soundFor, victoryCutIn } from "./cues.ts";
import { playMusic } from "../../show/music.ts";
import type { BattleAdapter } from "../../battle/adapter.ts";
import { type BaseState, membersOf, roundOf, findFighter } from "../../../engine/state.ts";
import { actorAt, sourceOf } from "../../helpers/boundary.ts";
import { type StoredCard, scopeOf, cardOf, isTrusted } from "../../battle/card.ts";
import type { BattleEvent } from "../../../engine/events.ts";
import { runtimeOf, gameOfType, gameById } from "../../games/registry.ts";
import { playOnStage, TRAVEL_MS } from "./stage.ts";
import { playSound } from "../../show/play-sound.ts";
import { untilLogged, hostLog } from "../../battle/step-log.ts";
import { diceAtRest } from "../../dice/dice-so-nice.ts";
import { announceUses } from "../../show/modules.ts";
import { looseFields, looseText } from "../../../engine/util/loose.ts";
import { TITLE_CARD } from "../../data/stored-names.ts";

/** How long it waits for a step's changes to follow its card. */
const LANDING_MS = 3000;

async function enter(bosses: Actor.Implementation[]): Promise<void> {
  // The music is for everyone, so it goes by what players can see.
  const [seen] = bosses.filter(({ uuid, token }) => presenceIn(combatOf(uuid), uuid) === "here" && !token?.hidden);
  if (seen) playCutIn(bossCutIn(seen));
  await playMusic(seen ? "boss" : "battle");
}

/** A hidden foe is left out, or the lack of a victory would give it away. */
function winnersIn({ engine }: BattleAdapter, state: BaseState, events: BattleEvent[]): Actor.Implementation[] {
  const removesFoe = (event: BattleEvent): boolean => {
    const fallen = event.kind === "fell" && findFighter(state, event.target);
    return fallen ? engine.sideOf(fallen) === "enemy" : event.kind === "transformed" && event.to === "light";
  };
  if (!events.some(removesFoe) || engine.isBeaten(state, "party")) return [];
  const seen = membersOf(state).filter(({ presence }) => presence !== "hidden");
  if (!roundOf(state) || seen.some((each) => engine.sideOf(each) === "enemy" && engine.canAct(each))) return [];
  return seen.flatMap((each) => (engine.sideOf(each) === "party" && actorAt(each.id)) || []);
}

async function perform(card: StoredCard, events: BattleEvent[], isFirstStep: boolean): Promise<void> {
  const { battle, stage } = await runtimeOf(card.game);
  const has = (...kinds: BattleEvent["kind"][]): boolean => events.some(({ kind }) => kinds.includes(kind));
  const state = has("fell", "phase", "transformed") ? await battle.adapter.read(scopeOf(card)) : undefined;
  const cutIns = events.flatMap((event) => cutInFor(event, card, (id) => state && findFighter(state, id)?.img) ?? []);
  const soundWords = stage?.soundWords?.();
  playOnStage({ battle: card.record.battle, events, targets: isFirstStep ? targetsOn(card) : [], soundWords });
  cutIns.forEach(playCutIn);
  if (has("used") && !cutIns.length) playSound("cast");
  for (const sound of events.flatMap((event) => soundFor(event, soundWords !== undefined) ?? []))
    setTimeout(() => playSound(sound), TRAVEL_MS);

  const combat = combatAt(card.record.battle);
  if (combat && events.some((each) => each.kind === "roundBegan" && each.round === 1))
    await enter(actorsIn(combat).filter((actor) => stage?.isBoss(actor)));
  const winners = state ? winnersIn(battle.adapter, state, events) : [];
  if (!winners.length) return;
  // It would take the place of a cut-in of this card that is still waiting.
  setTimeout(() => playCutIn(victoryCutIn(card.game, winners)), 2 * TRAVEL_MS + (cutIns.length > 1 ? LANDING_MS : 0));
  if (!card.readers.length) await playMusic("victory");
}

export async function hearCard(message: ChatMessage.Implementation, arrival: Arrival): Promise<void> {
  const card = cardOf(message);
  const news = card ? newEvents(card, arrival) : [];
  if (!card || !news.length || card.undone) return;
  await Promise.all([
    untilLogged(() => (hostLog.value.pending?.stamp ?? Infinity) > arrival.count, LANDING_MS),
    diceAtRest(message),
  ]);
  // A step that could not be saved has been taken back by now.
  if ((cardOf(game.messages.get(card.id))?.events.length ?? 0) < card.events.length) return;
  const events = knownToMe(card, news);
  if (!events.length) return;
  const isFirstStep = news.length === card.events.length;
  announceUses(card, events, isFirstStep);
  await perform(card, events, isFirstStep);
}

export async function hearArrival({ actor }: Combatant.Implementation): Promise<void> {
  const id = actor && gameOfType(actor.type)?.id;
  if (id && (await runtimeOf(id)).stage?.isBoss(actor)) await enter([actor]);
}

export function hearTitle(message: ChatMessage.Implementation): void {
  const { game: id, title, caption } = looseFields(sourceOf(message, TITLE_CARD));
  if (isTrusted(message) && gameById(looseText(id)))
    playCutIn({ kind: "title", game: looseText(id), title: looseText(title), caption: looseText(caption), faces: [] });
}
