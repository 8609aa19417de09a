/** Writes the knight that the builder has made. */
import { looseFields, looseIds, looseText } from "../../../engine/util/loose.ts";
import { cannot, Refusal } from "../../../engine/util/refusal.ts";
import type { GmCommand } from "../../../foundry/battle/adapter.ts";
import { createCharacter, fillCharacter, type Made } from "../../../foundry/commands/create-character.ts";
import { actorAt } from "../../../foundry/helpers/boundary.ts";
import { copyOf } from "../../../foundry/helpers/rewrite.ts";
import { escapeHtml, t } from "../../../foundry/helpers/text.ts";
import { asKnight, isBlank } from "../data/actors.ts";
import { catalogueFor, packPowers, type PowerCatalogue } from "../data/catalogue.ts";
import { KnightData } from "../data/characters.ts";
import { type Draft, draftNotes, heartOf, knightName, type Note, powersIn, readDraft, tidied } from "../rules/draft.ts";
import { appearanceData } from "../../../foundry/applications/show/look-page.ts";
import { iconPath } from "../data/icons.ts";

export const noteText = ({ key, name = "" }: Note): string => t(`MH.Garden.Builder.Note.${key}`, { name });

function make(draft: Draft, offered: PowerCatalogue): Made {
  const fault = draftNotes(draft, offered).find(({ advice }) => !advice);
  if (fault) throw new Refusal("MH.Wizard.Unfinished", { reason: noteText(fault) });
  const items = powersIn(draft, offered.catalogue).flatMap(({ id, effect }, index) => {
    const item = offered.items.get(id);
    const place = { _id: foundry.utils.randomID(), folder: null, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY };
    return item ? copyOf(item, { ...place, ...(effect === "raise" && { system: { raises: draft.raises } }) }) : [];
  });
  const story = [draft.looks, draft.personality, draft.background].map(tidied).filter(Boolean);
  const system = {
    drive: draft.drive,
    heart: heartOf(draft),
    flower: tidied(draft.flower),
    jewel: tidied(draft.jewel),
    costume: tidied(draft.costume),
    other: { name: knightName(draft) },
    ...appearanceData("knight", draft),
    ...(story.length > 0 && { biography: story.map((line) => `<p>${escapeHtml(line)}</p>`).join("") }),
  };
  return { type: "knight", name: tidied(draft.name), img: iconPath("human"), token: KnightData.token, system, items };
}

/** `actor` is a blank knight to fill. Without one she is made new. */
export const buildKnight: GmCommand = async (data, sender) => {
  const given = looseFields(data);
  const draft = readDraft(given.draft);
  const made = make(draft, catalogueFor(sender, await packPowers(looseIds(given.packs))));
  if (!given.actor) return createCharacter(made, sender, { id: given.id, player: draft.player });
  const actor = asKnight(actorAt(looseText(given.actor)));
  if (!actor.testUserPermission(sender, "OWNER")) throw new Refusal("MH.Refusal.NotOwner", { name: actor.name });
  if (!isBlank(actor)) throw cannot("notBlank", { name: actor.name });
  await fillCharacter(actor, made);
  return actor.uuid;
};
