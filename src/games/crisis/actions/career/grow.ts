/** Writes what a heroine has chosen after a session or for a level, with a record of all that it changed. */
import { looseFields } from "../../../../engine/util/loose.ts";
import { recordOf } from "../../../../engine/util/records.ts";
import type { GmCommand } from "../../../../foundry/battle/adapter.ts";
import { deletion } from "../../../../foundry/helpers/boundary.ts";
import { nextSort, Rewrite } from "../../../../foundry/helpers/rewrite.ts";
import { Catalogue } from "../../data/catalogue.ts";
import type { Heroine } from "../../data/heroine.ts";
import { endingOf, momentOfCareer, progressOf, tallyOf } from "../../data/read-career.ts";
import { carryShadow } from "../../data/settings.ts";
import type { User } from "../../rules/battle/targets.ts";
import { type Entry, equipmentIn, idsOf, loadOf } from "../../rules/career/entries.ts";
import {
  advanceOf,
  type Growth,
  growthNotes,
  growthOf,
  isDue,
  type Progress,
  readChoices,
} from "../../rules/career/growth.ts";
import { TRACKS } from "../../rules/vocabulary.ts";
import { aimed, giftsOf, heroineAtRest, refusal, requireLegal } from "./common.ts";

interface Growing {
  actor: Heroine;
  progress: Progress;
  growth: Growth;
  rewrite: Rewrite;
  /** Adds the entries to her items, and says which items they became. */
  give: (entries: readonly Entry[]) => { id: string; name: string }[];
}

function gainLevels({ actor, progress, growth, rewrite, give }: Growing): void {
  const { level, stats, attributes } = growth.profile;
  const worn = equipmentIn(progress.profile.entries);
  // Equipment that she no longer carries is put away, never thrown away.
  const refit = {
    stowed: idsOf(worn.filter((piece) => !growth.kit.includes(piece))),
    unstowed: idsOf(progress.stowed.filter((piece) => growth.kit.includes(piece))),
  };
  const bought = growth.kit.filter((piece) => ![...worn, ...progress.stowed].includes(piece));
  for (const id of refit.stowed) rewrite.changeItem(id, { "system.equipped": false });
  for (const id of refit.unstowed) rewrite.changeItem(id, { "system.equipped": true });
  // The new kit goes back with the point of Physical that made it fit.
  const raised = growth.levels.filter(({ attribute }) => attribute === "physical");
  const refitted = raised[Math.max(0, loadOf(growth.kit) - progress.profile.attributes.physical - 1)] ?? raised.at(-1);
  const records = growth.levels.map((each) => ({
    level: each.level,
    stats: each.stats,
    attribute: each.attribute,
    items: give([...each.learnt, ...(each === refitted ? bought : [])]),
    ...(each === refitted ? refit : { stowed: [], unstowed: [] }),
  }));
  Object.assign(rewrite.changes, {
    "system.level": level,
    "system.stats": stats,
    "system.attributes": attributes,
    "system.experience": advanceOf(progress).experience,
    "system.levels": [...actor.system.levels.filter((each) => each.level <= progress.profile.level), ...records],
  });
}

function closeSession({ actor, progress, growth, rewrite, give }: Growing, sender: User.Implementation): void {
  const { session, profile } = progress;
  const emotion = growth.profile.emotions[growth.deepened ?? -1];
  if (!session || !emotion) return;
  const { openSession, emotions } = actor.system;
  const [ending, now] = [endingOf(actor), tallyOf(actor)];
  const felt = Object.keys(emotions)[growth.deepened ?? -1];
  const key = felt ?? foundry.utils.randomID();
  const cleared = recordOf(TRACKS, (track) => (carryShadow.value ? 0 : session.sp[track]));
  for (const { id } of growth.droppedActs) rewrite.remove(id);
  for (const id of ending.actsUsed) rewrite.changes[`system.actsUsed.${id}`] = deletion();
  Object.assign(rewrite.changes, {
    [`system.emotions.${key}`]: felt ? emotion : aimed(emotion, sender),
    "system.cp": { value: now.cp - ending.cp, earned: now.earned - ending.earned },
    "system.sp": recordOf(TRACKS, (track) => now.sp[track] - cleared[track]),
    "system.openSession": "",
    "system.lastSession": {
      id: openSession,
      level: profile.level,
      earned: session.earned,
      cp: ending.cp,
      sp: cleared,
      reached: ending.sp,
      actsUsed: ending.actsUsed,
      emotion: key,
      added: give([...growth.seals, ...growth.newActs]),
      removed: growth.droppedActs.flatMap(({ id }) => actor.items.get(id)?.toObject() ?? []),
    },
  });
}

/** `moment` says when the choices were made. It has passed once they are applied, so that happens only once. */
export const grow: GmCommand = async (data, sender) => {
  const given = looseFields(data);
  const catalogue = await Catalogue.of(sender, given.packs);
  const actor = heroineAtRest(given.actor, sender);
  const progress = progressOf(actor, catalogue.entries);
  if (given.moment !== momentOfCareer(actor)) throw refusal("applied", actor.name);
  if (!isDue(progress)) throw refusal("nothingDue", actor.name);
  const growth = growthOf(progress, readChoices(given.choices, progress));
  requireLegal(growthNotes(progress, growth));

  const rewrite = new Rewrite(actor);
  const give: Growing["give"] = (entries) => {
    const gifts = giftsOf(entries, catalogue, nextSort(actor) + rewrite.newItems.length * CONST.SORT_INTEGER_DENSITY);
    rewrite.newItems.push(...gifts.map((gift) => gift.data));
    return gifts.map(({ id, name }) => ({ id, name }));
  };
  const growing = { actor, progress, growth, rewrite, give };
  gainLevels(growing);
  closeSession(growing, sender);
  await rewrite.save();
  return actor.uuid;
};
