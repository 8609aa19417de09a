import { notSaved } from "../../engine/util/refusal.ts";
import { createEmbedded, statusEntries, type StatusEntry, update } from "./boundary.ts";
import { t } from "./text.ts";

/** The id of the effect that puts the defeated mark on a token. */
export const DEFEAT_MARK = "mhdefeated000000";

/** A status's own effect, as opposed to one that a GM made and that carries the status along. */
export function isStatusMarker({ id }: ActiveEffect.Implementation): boolean {
  return id === DEFEAT_MARK || statusEntries().some(({ _id }) => _id === id);
}

/** Gives (`true`) or ends (`false`) each status. A GM's effect that carries one is switched off, never deleted. */
export async function setStatuses(actor: Actor.Implementation, wanted: Record<string, boolean>): Promise<void> {
  const changing = statusEntries().filter(({ id }) => id in wanted && wanted[id] !== actor.statuses.has(id));
  // An expired or disabled marker stays on the actor, and would be in the way of a new one.
  const markers = changing.map(({ _id }) => _id).filter((id) => actor.effects.has(id));
  if (markers.length) await actor.deleteEmbeddedDocuments("ActiveEffect", markers);
  for (const effect of [...actor.allApplicableEffects()]) {
    if (changing.some(({ id }) => !wanted[id] && effect.statuses.has(id))) await update(effect, { disabled: true });
  }
  const given = changing.filter(({ id }) => wanted[id]);
  const data = given.map(({ id, name, hud: _hud, ...entry }) => ({ ...entry, name: t(name), statuses: [id] }));
  if (data.length) await createEmbedded(actor, "ActiveEffect", data, { keepId: true });
  if (changing.some(({ id }) => wanted[id] !== actor.statuses.has(id))) throw notSaved(actor.name);
}

/** Without this, Foundry shows a status on a token only while it has a duration. */
export const SHOW_ICON_ALWAYS = 2;

/** Its fixed id means that two users who add the same status at once cannot give her two. */
export const statusEntry = (id: string, name: string, img: string, rules: string): StatusEntry => ({
  description: `<p>${rules}</p>`,
  id,
  _id: `mh${id}`.padEnd(16, "0"),
  name,
  img,
  showIcon: SHOW_ICON_ALWAYS,
});
