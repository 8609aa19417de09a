/** Writes the heroine that the builder has made. */
import { looseFields } from "../../../../engine/util/loose.ts";
import { cannot } from "../../../../engine/util/refusal.ts";
import type { GmCommand } from "../../../../foundry/battle/adapter.ts";
import { createCharacter, fillCharacter, type Made } from "../../../../foundry/commands/create-character.ts";
import { Catalogue } from "../../data/catalogue.ts";
import { HeroineData } from "../../data/heroine.ts";
import { isBlank } from "../../data/read-career.ts";
import type { User } from "../../rules/battle/targets.ts";
import { type Draft, draftNotes, profileOfDraft, readDraft } from "../../rules/career/draft.ts";
import { type Entry, ofType, slotOf, SLOTS } from "../../rules/career/entries.ts";
import type { Profile } from "../../rules/career/profile.ts";
import { aimed, giftsOf, heroineAtRest, requireLegal } from "./common.ts";
import { appearanceData } from "../../../../foundry/applications/show/look-page.ts";

/** Her Power Source's picture, until her face has been saved. */
function emblemOf({ entries }: Profile): string | undefined {
  return ofType(entries, "specialty").find((each) => slotOf(each) === "power")?.img;
}

function inSheetOrder(entries: readonly Entry[]): Entry[] {
  const place = (entry: Entry): number => (entry.type === "specialty" ? SLOTS.indexOf(slotOf(entry)) : SLOTS.length);
  return entries.toSorted((a, b) => place(a) - place(b));
}

function make(draft: Draft, catalogue: Catalogue, sender: User.Implementation): Made {
  requireLegal(draftNotes(draft, catalogue.entries));
  const profile = profileOfDraft(draft, catalogue.entries);
  const { stats, attributes } = profile;
  const emotions = profile.emotions.map((emotion) => [foundry.utils.randomID(), aimed(emotion, sender)] as const);
  return {
    type: "heroine",
    token: HeroineData.token,
    name: draft.name.trim(),
    img: emblemOf(profile),
    system: {
      stats,
      attributes,
      emotions: Object.fromEntries(emotions),
      ...appearanceData("heroine", draft),
      other: { name: draft.appearance.otherName.trim() },
    },
    items: giftsOf(inSheetOrder(profile.entries), catalogue, CONST.SORT_INTEGER_DENSITY).map(({ data }) => data),
  };
}

/** `actor` is a blank heroine to fill. Without one she is made new. */
export const buildHeroine: GmCommand = async (data, sender) => {
  const given = looseFields(data);
  const draft = readDraft(given.draft);
  const made = make(draft, await Catalogue.of(sender, given.packs), sender);
  if (!given.actor) return createCharacter(made, sender, { id: given.id, player: draft.player });
  const actor = heroineAtRest(given.actor, sender);
  if (!isBlank(actor)) throw cannot("notBlank", { name: actor.name });
  await fillCharacter(actor, made);
  return actor.uuid;
};
