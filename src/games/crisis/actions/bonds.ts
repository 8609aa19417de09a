/** A heroine's emotions, and whom a character serves. */
import { Refusal } from "../../../engine/util/refusal.ts";
import { battleOfCopy } from "../../../foundry/battle/copies.ts";
import { deletion, update } from "../../../foundry/helpers/boundary.ts";
import { asCharacter, attackerOf, type Character, isCharacter, isEnemy, worldCharacters } from "../data/actors.ts";
import { personaOf } from "../data/character.ts";
import { type Heroine, isHeroine } from "../data/heroine.ts";
import type { TrapActor } from "../data/trap.ts";
import { type Emotion, type Persona, samePersona } from "../rules/charaloss.ts";
import { isEveryday } from "../../../foundry/data/shapes.ts";

export function addEmotion(actor: Heroine, emotion: Partial<Emotion> = {}): Promise<void> {
  const entry: Emotion = { kind: "ideals", name: "", identity: "", rank: 1, ...emotion };
  return update(actor, { [`system.emotions.${foundry.utils.randomID()}`]: entry });
}

export function removeEmotion(actor: Heroine, key: string): Promise<void> {
  return update(actor, { [`system.emotions.${key}`]: deletion() });
}

export function feelToward(actor: Heroine, other: Actor.Implementation): Promise<void> {
  const target = asCharacter(other);
  const persona = personaOf(target);
  const kind = isEnemy(target) === isEnemy(actor) ? "affection" : "hostility";
  if (samePersona(persona, personaOf(actor))) throw new Refusal("MH.Crisis.Refusal.OwnEmotion", { name: actor.name });
  if (Object.values(actor.system.emotions).some((each) => each.kind === kind && samePersona(each, persona))) {
    throw new Refusal("MH.Crisis.Refusal.SameEmotion", { actor: actor.name, name: target.name });
  }
  return addEmotion(actor, { kind, ...persona });
}

export async function serve(actor: Character | TrapActor, other: Actor.Implementation): Promise<void> {
  const master = asCharacter(other);
  const above = await attackerOf(master);
  if ([above, ...above.masters].some((each) => samePersona(each, personaOf(actor)))) {
    throw new Refusal("MH.Crisis.Refusal.OwnMaster", { name: actor.name });
  }
  await update(actor, { "system.master": { ...personaOf(master), uuid: master.uuid } });
}

export function serveNobody(actor: Character | TrapActor): Promise<void> {
  return update(actor, { "system.master": { identity: "", name: "", uuid: "" } });
}

/** Gives her new name to the emotions toward her, and to those who serve her. */
export async function passOnName(renamed: Actor.Implementation): Promise<void> {
  // A battle's copies share their original's identity under names of their own.
  // Her friends know her by her heroine's name, whichever shape she is in.
  if (!isCharacter(renamed) || isEveryday(renamed) || renamed.isToken || renamed.pack || battleOfCopy(renamed)) return;
  const { identity, name } = personaOf(renamed);
  const isStale = (persona: Persona): boolean =>
    identity !== "" && persona.identity === identity && persona.name !== name;
  for (const actor of worldCharacters()) {
    const emotions = Object.entries(isHeroine(actor) ? actor.system.emotions : {});
    const paths = [
      ...emotions.flatMap(([key, emotion]) => (isStale(emotion) ? `emotions.${key}` : [])),
      ...(isStale(actor.system.master) ? ["master"] : []),
    ];
    if (paths.length) await update(actor, Object.fromEntries(paths.map((path) => [`system.${path}.name`, name])));
  }
}

/** An emotion toward a typed name is toward the world's one character of that name, as if she had been dropped there. */
export async function recogniseNames(actor: Actor.Implementation): Promise<void> {
  if (!isHeroine(actor) || actor.pack) return;
  const others = worldCharacters().filter((each) => each !== actor && !battleOfCopy(each));
  const found = Object.entries(actor.system.emotions).flatMap(([key, emotion]) => {
    const [only, another] =
      emotion.identity || emotion.kind === "ideals"
        ? []
        : others.map(personaOf).filter((each) => samePersona(each, emotion));
    return only?.identity && !another ? [[`system.emotions.${key}.identity`, only.identity] as const] : [];
  });
  if (found.length) await update(actor, Object.fromEntries(found));
}
