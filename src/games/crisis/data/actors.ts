/** Who is who among the world's heroines and monsters. */
import { recordOf } from "../../../engine/util/records.ts";
import { Refusal } from "../../../engine/util/refusal.ts";
import { lookup } from "../../../foundry/battle/actor-lookups.ts";
import { knownActors, partyAmong, worldActors } from "../../../foundry/battle/actors.ts";
import { combatOf } from "../../../foundry/battle/combats.ts";
import { targetedActors } from "../../../foundry/battle/targets.ts";
import { COMBAT_STATE } from "../../../foundry/data/stored-names.ts";
import { findActor } from "../../../foundry/helpers/boundary.ts";
import { type Attacker, type Persona, samePersona } from "../rules/charaloss.ts";
import { EQUIPMENT, STATS } from "../rules/vocabulary.ts";
import { personaOf } from "./character.ts";
import { type Heroine, isHeroine } from "./heroine.ts";
import { isType } from "./items.ts";
import type { Monster } from "./monster.ts";

export type Character = Heroine | Monster;

export function isCharacter(actor: Actor.Implementation | null | undefined): actor is Character {
  return actor?.type === "heroine" || actor?.type === "monster";
}

export function asCharacter(actor: Actor.Implementation | null | undefined): Character {
  if (!isCharacter(actor)) throw new Refusal("MH.Crisis.Refusal.NotCharacter", { name: actor?.name ?? "" });
  return actor;
}

export function asHeroine(actor: Actor.Implementation | null | undefined): Heroine {
  if (!isHeroine(actor)) throw new Refusal("MH.Crisis.Refusal.NotHeroine", { name: actor?.name ?? "" });
  return actor;
}

export function isEnemy(actor: Character): boolean {
  return !isHeroine(actor) || actor.system.allegiance === "dark";
}

const worldHeroines = lookup((actors) => actors.filter(isHeroine));

const searchedFor = lookup(() => new Map<string, Character | undefined>());

export const worldCharacters = (): Character[] => worldActors().filter(isCharacter);

export function party(): Heroine[] {
  const heroines = worldHeroines().filter((actor) => !isEnemy(actor));
  return partyAmong(heroines, ({ system }) => system.allegiance === "player");
}

export const targetedCharacters = (): Character[] => targetedActors().filter(isCharacter);

export const knownCharacters = (): Character[] => knownActors().filter(isCharacter);

/** The world's copy comes first, because the GM may have changed whom it serves. */
export async function findPersona(persona: Persona, uuid = ""): Promise<Character | null> {
  const [known, key] = [searchedFor(), `${persona.identity} ${persona.name}`];
  if (!known.has(key))
    known.set(
      key,
      worldCharacters().find((actor) => samePersona(personaOf(actor), persona)),
    );
  const found = known.get(key) ?? (await findActor(uuid));
  return isCharacter(found) ? found : null;
}

export async function attackerOf(actor: Character): Promise<Attacker> {
  const chain = [personaOf(actor)];
  for (let servant: Character | null = actor; servant;) {
    const { uuid, identity, name }: Character["system"]["master"] = servant.system.master;
    const master = { identity, name };
    if (!name || chain.some((each) => samePersona(each, master))) break;
    chain.push(master);
    servant = await findPersona(master, uuid);
  }
  return { ...personaOf(actor), masters: chain.slice(1) };
}

export function isOut(actor: Actor.Implementation): boolean {
  if (!isCharacter(actor)) return false;
  const { hp, [COMBAT_STATE]: combatState } = actor.system;
  return hp.value === 0 || (combatState.fled && combatState.battle === combatOf(actor.uuid)?.uuid);
}

/** A monster has all its weapons to hand. Of a heroine's armours only one is worn, however many are marked so. */
export function isStowed(item: Item.Implementation): boolean {
  const { actor } = item;
  return isHeroine(actor) && isType(item, ...EQUIPMENT) && !actor.system.equipment.includes(item);
}

export function rollData(actor: Actor.Implementation): object {
  // An effect's formula may ask for it before her numbers have been worked out.
  if (!isCharacter(actor) || !("numbers" in actor.system)) return {};
  const { stats } = actor.system.numbers;
  const counts = isHeroine(actor) && {
    totalSp: actor.system.totalSp,
    actCount: actor.system.actCount,
    load: actor.system.load,
  };
  return { ...recordOf(STATS, (stat) => stats[stat].total), ...counts };
}
