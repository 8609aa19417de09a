/** What the career's commands share. They run on the GM's tab, so each checks its sender's rights. */
import { looseText } from "../../../../engine/util/loose.ts";
import { isOneOf } from "../../../../engine/util/records.ts";
import { Refusal } from "../../../../engine/util/refusal.ts";
import { combatOf } from "../../../../foundry/battle/combats.ts";
import { actorAt } from "../../../../foundry/helpers/boundary.ts";
import { copyOf } from "../../../../foundry/helpers/rewrite.ts";
import { counted, t } from "../../../../foundry/helpers/text.ts";
import { asHeroine, worldCharacters } from "../../data/actors.ts";
import type { Catalogue } from "../../data/catalogue.ts";
import { personaOf } from "../../data/character.ts";
import type { Heroine } from "../../data/heroine.ts";
import { hasCareer } from "../../data/read-career.ts";
import type { User } from "../../rules/battle/targets.ts";
import type { Entry } from "../../rules/career/entries.ts";
import { faultsIn, type Note } from "../../rules/career/review.ts";
import { type Emotion, samePersona } from "../../rules/charaloss.ts";
import { EQUIPMENT } from "../../rules/vocabulary.ts";

export const refusal = (key: string, name = ""): Refusal => new Refusal(`MH.Crisis.Career.No.${key}`, { name });

export function requireCareer(given: Actor.Implementation | null, user: User.Implementation): Heroine {
  if (!given) throw refusal("gone");
  const actor = asHeroine(given);
  if (!actor.testUserPermission(user, "OWNER")) throw new Refusal("MH.Refusal.NotOwner", { name: actor.name });
  if (!hasCareer(actor)) throw refusal("notInWorld", actor.name);
  return actor;
}

/** A battle's cards hold her CP and her Acts, and could no longer be undone. */
export function heroineAtRest(uuid: unknown, sender: User.Implementation): Heroine {
  const actor = requireCareer(actorAt(looseText(uuid)), sender);
  if (combatOf(actor.uuid)?.round) throw refusal("inBattle", actor.name);
  return actor;
}

export function noteText({ key, count, name = "", term }: Note): string {
  const words = { name, term: term ? t(`MH.Crisis.${term}`) : "" };
  const path = `MH.Crisis.Career.Note.${key}`;
  return count === undefined ? t(path, words) : counted(path, count, words);
}

export function requireLegal(notes: readonly Note[]): void {
  const [fault] = faultsIn(notes);
  if (fault) throw new Refusal("MH.Wizard.Unfinished", { reason: noteText(fault) });
}

export interface Gift {
  id: string;
  name: string;
  data: object;
}

/** Her own copies of these entries, with their ids chosen ahead so that the same write can record them. */
export function giftsOf(entries: readonly Entry[], catalogue: Catalogue, firstSort: number): Gift[] {
  return entries.flatMap((entry, index) => {
    const item = catalogue.item(entry);
    const id = foundry.utils.randomID();
    const changes = {
      _id: id,
      folder: null,
      sort: firstSort + index * CONST.SORT_INTEGER_DENSITY,
      ...(isOneOf(EQUIPMENT, entry.type) && { system: { equipped: true } }),
    };
    return item ? { id, name: entry.name, data: copyOf(item, changes) } : [];
  });
}

/** Ties a typed name to the character who bears it, if the user can see one. */
export function aimed(emotion: Emotion, user: User.Implementation): Emotion {
  const known = worldCharacters().filter((actor) => actor.testUserPermission(user, "LIMITED"));
  const persona = known.map(personaOf).find((each) => samePersona(each, emotion));
  return { ...emotion, name: emotion.name.trim(), ...persona };
}
