/** Bringing actors into a battle, and taking them out. The host does it, so that two GMs at once add nobody twice. */
import { requireGm } from "../../engine/rule.ts";
import { requireInteger } from "../../engine/util/refusal.ts";
import { requireKnownWorld } from "../data/data-version.ts";
import type { Joining, Roster } from "../games/roster.ts";
import { actorAt, viewedPlace } from "../helpers/boundary.ts";
import { SYSTEM_ID } from "../helpers/system.ts";
import { enqueueWithTimeout } from "../sockets/host.ts";
import { sendCommand } from "../sockets/send.ts";
import { battleOfCopy, dismissCopy } from "./copies.ts";
import { allTokens } from "./tokens.ts";

export const MAX_COPIES = 40;

type Actors = Actor.Implementation[];

function requireGmInKnownWorld(): void {
  requireGm({ gm: game.user.isGM });
  requireKnownWorld();
}

export async function newBattle(gameId: string): Promise<Combat.Implementation | undefined> {
  requireGmInKnownWorld();
  const data: object = { flags: { [SYSTEM_ID]: { game: gameId } } };
  const combat = await Combat.implementation.create(data);
  await combat?.activate();
  return combat;
}

/** It carries the scene that the sender is viewing, which need not be the host's. Gives the UUIDs in the answer. */
async function askHost(
  gameId: string,
  name: string,
  combat: Combat.Implementation,
  data: object = {},
): Promise<string[]> {
  requireGmInKnownWorld();
  const answer = await sendCommand(
    gameId,
    name,
    { ...data, ...viewedPlace(), battle: combat.uuid },
    { repeatable: name === "recruit" },
  );
  return JSON.parse(answer) as string[];
}

const actorsAt = (ids: string[]): Actors => ids.flatMap((id) => actorAt(id) ?? []);

/** Gives those who were not in it yet. */
export async function addParty(roster: Roster, combat: Combat.Implementation, party = roster.party()): Promise<Actors> {
  const joined = actorsAt(await askHost(roster.game, "enlistParty", combat, { actors: party.map(({ uuid }) => uuid) }));
  await roster.afterJoining?.(combat, joined);
  return joined;
}

export async function addToBattle(
  roster: Roster,
  combat: Combat.Implementation,
  actor: Actor.Implementation,
  count = 1,
  joining: Partial<Joining> = {},
): Promise<Actors> {
  const wanted = {
    ...roster.joinsAs(actor),
    ...joining,
    actor: actor.uuid,
    count: requireInteger(count, "copies", 1, MAX_COPIES),
  };
  // A macro's clone is in no collection, so the host cannot look it up.
  const unsaved = actor.pack || actorAt(actor.uuid) === actor ? null : actor.toObject();
  const joined = actorsAt(await askHost(roster.game, "recruit", combat, { ...wanted, unsaved }));
  await roster.afterJoining?.(combat, joined);
  return joined;
}

/** Gives the tokens that it made. */
export async function placeOnScene(
  gameId: string,
  combat: Combat.Implementation,
): Promise<TokenDocument.Implementation[]> {
  const made = await askHost(gameId, "placeOnScene", combat);
  // Foundry marks the turn, and toggles tokens, in the combat that its tracker shows.
  if (game.combats.viewed !== combat) await combat.activate();
  return allTokens().filter(({ uuid }) => made.includes(uuid));
}

export async function removeFromBattle(combat: Combat.Implementation, actor: Actor.Implementation): Promise<void> {
  requireGmInKnownWorld();
  await combat.combatants.find((each) => each.actor === actor)?.delete();
  if (battleOfCopy(actor) === combat.uuid) await enqueueWithTimeout(() => dismissCopy(actor));
}
