/** Setting a whole battle up at once, from the forecast or a journal's link. */
import { isOneOf } from "../../../engine/util/records.ts";
import { Refusal, requireInteger } from "../../../engine/util/refusal.ts";
import { plainName } from "../../../engine/util/typed-input.ts";
import { COMPANION, isCompanion, worldActors } from "../../battle/actors.ts";
import { actorsIn, allCombats } from "../../battle/combats.ts";
import { battleOfCopy } from "../../battle/copies.ts";
import { addToBattle, MAX_COPIES, newBattle } from "../../battle/roster.ts";
import { requireKnownWorld } from "../../data/data-version.ts";
import type { BattleDefinition } from "../../games/definition.ts";
import type { Forecaster } from "../../games/forecaster.ts";
import { gameById, runtimeOf } from "../../games/registry.ts";
import { findActor, sourceOf, update } from "../../helpers/boundary.ts";
import { flagPath } from "../../helpers/system.ts";
import { confirm, listed, t, warn } from "../../helpers/text.ts";
import { BACKDROP, type Backdrop, backdropPath, BACKDROPS } from "../../show/backdrops.ts";
import { recruits } from "./roster-view.ts";

export interface Encounter {
  actors: Actor.Implementation[];
  backdrop?: Backdrop;
  /** The text of the link that asks for it. Pressing that again goes back to its board. */
  link?: string;
}

const LINK = flagPath("link");

/** False when one of them is in a battle that stays. */
async function endEarlierBattles(heroes: Actor.Implementation[]): Promise<boolean> {
  const earlier = (): Combat.Implementation[] =>
    allCombats().filter((combat) => actorsIn(combat).some((each) => heroes.includes(each)));
  if (earlier().length && (await confirm("MH.Board.Finish", t("MH.Link.EndEarlier"))))
    for (const combat of earlier()) await combat.delete();
  return !earlier().length;
}

/** Not once a side is beaten, when the same link means a rematch, or when the party has changed. */
function isStillOn(id: string, combat: Combat.Implementation, heroes: Actor.Implementation[]): boolean {
  const there = actorsIn(combat);
  const standing = there.filter((actor) => !gameById(id)?.isOut(actor));
  const sides = new Set(standing.map((actor) => heroes.includes(actor)));
  return sides.size === 2 && heroes.every((hero) => there.includes(hero));
}

/** The forecast played her as she is now, wounds and all, and once more for each time that she is listed. */
async function addAsForecast(
  { roster }: BattleDefinition,
  combat: Combat.Implementation,
  actor: Actor.Implementation,
  count: number,
): Promise<void> {
  const joined = await addToBattle(roster, combat, actor, count, { fresh: {} });
  if (joined.length < count)
    await addToBattle(roster, combat, actor, count - joined.length, { fresh: {}, role: "copy" });
}

/**
 * An actor who is listed several times joins as that many copies. Heroes who join stay with the party afterwards. It gives
 * false when the GM has kept an earlier battle instead.
 */
export async function stageBattle(
  id: string,
  { actors, backdrop, link }: Encounter,
  forecaster?: Forecaster,
): Promise<boolean> {
  requireKnownWorld();
  const { battle, party } = await runtimeOf(id);
  const countOf = (actor: Actor.Implementation): number => actors.filter((each) => each === actor).length;
  // What can be foreseen is refused before an earlier battle is ended for it.
  for (const actor of new Set(actors)) requireInteger(countOf(actor), "copies", 1, MAX_COPIES);
  const heroes = worldActors().filter((actor) => actors.includes(actor) && gameById(id)?.isHero(actor));
  const staged = link && allCombats().find((combat) => sourceOf(combat, LINK) === link);
  if (staged && isStillOn(id, staged, heroes)) return battle.openBoard(staged).then(() => true);
  const combat = (await endEarlierBattles(heroes)) && (await newBattle(id));
  if (!combat) return false;
  try {
    for (const actor of new Set(actors))
      if (forecaster) await addAsForecast(battle, combat, actor, countOf(actor));
      else await addToBattle(battle.roster, combat, actor, countOf(actor));
    for (const actor of actorsIn(combat)) await forecaster?.place?.(actor);
    if (link) await update(combat, { [LINK]: link, [BACKDROP]: backdrop ? backdropPath(backdrop) : "" });
  } catch (error) {
    await combat.delete();
    throw error;
  }
  for (const hero of heroes) if (!party.members().includes(hero)) await update(hero, { [COMPANION]: true });
  await battle.openBoard(combat);
  const out = heroes.filter((hero) => gameById(id)?.isOut(hero));
  if (out.length) warn("MH.Link.StillOut", { names: listed(out.map(({ name }) => name)) });
  return true;
}

/** Reads `for 4 at rooftop: 3 Gloomling, Odd Sock`. The party is made up to that size from the world's other heroes. */
export async function readEncounter(id: string, text: string): Promise<Encounter> {
  const { party } = await runtimeOf(id);
  const [, size = 0, backdrop, list = ""] =
    /^(?:(?:for (\d+) ?)?(?:at ([^:]+?) ?)?: ?)?(.*)$/s.exec(plainName(text)) ?? [];
  if (backdrop !== undefined && !isOneOf(BACKDROPS, backdrop))
    throw new Refusal("MH.Link.NoBackdrop", { name: backdrop, backdrops: BACKDROPS.join(", ") });
  // A companion gives her place up when a player brings a character of her own.
  const members = party.members().filter((actor) => !size || !isCompanion(actor));
  const reserves = [...new Set([...party.members(), ...worldActors()])].filter(
    (actor) => gameById(id)?.isHero(actor) && !members.includes(actor) && !battleOfCopy(actor),
  );
  const actors = [...members, ...reserves.slice(0, Math.max(0, Number(size) - members.length))];
  if (actors.length < Number(size)) warn("MH.Link.TooFew", { size, count: actors.length });
  return { actors: [...actors, ...(await readEnemies(id, list))], backdrop };
}

export async function readEnemies(id: string, list: string): Promise<Actor.Implementation[]> {
  const known = await recruits((await runtimeOf(id)).battle.roster);
  const actors: Actor.Implementation[] = [];
  for (const entry of list.split(",").filter((each) => each.trim())) {
    const [, count = 1, name = ""] = /^(?:(\d+) )?(.*)$/s.exec(entry.trim()) ?? [];
    const { value } = known.find(({ label, identity }) => [label, identity].map(plainName).includes(name)) ?? {};
    const actor = name ? await findActor(value) : null;
    if (!actor) throw new Refusal("MH.Link.NoActor", { name });
    actors.push(...Array<Actor.Implementation>(requireInteger(Number(count), "copies", 1, MAX_COPIES)).fill(actor));
  }
  return actors;
}
