/** Tells other modules of each use. */
import { announce } from "../helpers/hooks.ts";
import { tokensOf } from "../battle/tokens.ts";
import type { StoredCard } from "../battle/card.ts";
import { isHost } from "../sockets/host.ts";
import { presenceIn, combatOf } from "../battle/combats.ts";
import { automatedAnimations } from "./media.ts";
import type { BattleEvent } from "../../engine/events.ts";
import { actorAt } from "../helpers/boundary.ts";
import { targetsOn } from "./heard.ts";

const tokenOf = (actor: Actor.Implementation): Token.Implementation[] =>
  tokensOf(actor)
    .flatMap(({ object, hidden }) => (hidden ? [] : (object ?? [])))
    .slice(0, 1);

/** That module's own handler would aim at the targets of the card's author, who is the GM. What it plays, everyone sees. */
function animate(
  card: StoredCard,
  actor: Actor.Implementation,
  item: object,
  targets: Actor.Implementation[],
  missed: string[],
): void {
  const [source] = tokenOf(actor);
  const isMine = card.message.isAuthor && (isHost() || !game.user.isGM);
  const isSecret = ({ uuid }: Actor.Implementation): boolean => presenceIn(combatOf(uuid), uuid) === "hidden";
  if (!source || !isMine || card.readers.length || isSecret(actor)) return;
  const seen = targets.filter((each) => !isSecret(each));
  const hitTargets = seen.filter(({ uuid }) => !missed.includes(uuid)).flatMap(tokenOf);
  automatedAnimations()
    ?.playAnimation(source, item, { targets: seen.flatMap(tokenOf), hitTargets, playOnMiss: true })
    .catch(console.warn);
}

export function announceUses(card: StoredCard, events: BattleEvent[], isFirstStep: boolean): void {
  const missed = events.flatMap((each) => (each.kind === "missed" ? each.target : []));
  for (const use of events.filter((each) => each.kind === "used")) {
    const actor = actorAt(use.by);
    if (!actor) continue;
    const item = actor.items.get(use.item ?? "") ?? null;
    // A boost or a shield answers the card, and is not aimed at its targets.
    const targets = isFirstStep ? targetsOn(card).flatMap((id) => actorAt(id) ?? []) : [];
    announce("action", {
      game: card.game,
      actor,
      item,
      targets,
      events: structuredClone(events),
      message: card.message,
    });
    animate(card, actor, item ?? { name: use.name || actor.name }, targets, missed);
  }
}
