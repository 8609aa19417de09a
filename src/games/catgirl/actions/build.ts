/** Writes the avenger that the builder has made. */
import { abilitiesIn, type Draft, draftNotes, maxHpOf, type Note, readDraft } from "../rules/draft.ts";
import { iconPath } from "../data/badges.ts";
import { word } from "../word.ts";
import { paragraph } from "../../../foundry/season/journals.ts";
import { distinct } from "../../../engine/util/entries.ts";
import { looseFields, looseIds } from "../../../engine/util/loose.ts";
import { Refusal } from "../../../engine/util/refusal.ts";
import { appearanceData } from "../../../foundry/applications/show/look-page.ts";
import type { GmCommand } from "../../../foundry/battle/adapter.ts";
import { createCharacter } from "../../../foundry/commands/create-character.ts";
import { itemsInPacks, readableItems } from "../../../foundry/helpers/catalogue.ts";
import { copyOf } from "../../../foundry/helpers/rewrite.ts";
import { type AbilityItem, isAbility, abilityFrom } from "../data/abilities.ts";
import { AvengerData } from "../data/avenger.ts";
import type { Ability } from "../rules/avenger.ts";

export const packAbilities = async (packs: readonly string[]): Promise<AbilityItem[]> =>
  (await itemsInPacks(packs, ["talent", "gadget"])).filter(isAbility);

/** A GM's changed copy of an entry stands in for the original. */
export function catalogueFor(
  user: User.Implementation,
  fromPacks: readonly AbilityItem[],
): { items: Map<string, AbilityItem>; catalogue: Ability[] } {
  const items = [...readableItems(user).filter(isAbility), ...fromPacks];
  const catalogue = distinct(items.map((item) => ({ ...abilityFrom(item), id: item.uuid })));
  return {
    items: new Map(items.map((item) => [item.uuid, item])),
    catalogue: catalogue.sort((a, b) => a.name.localeCompare(b.name)),
  };
}

export const noteText = ({ key, name = "" }: Note): string => word(`Builder.Note.${key}`, { name });

function systemOf(draft: Draft): object {
  const {
    kind,
    scores: { bod, ...others },
  } = draft;
  const characteristics = Object.entries(others).map(
    ([id, rating]) => [id, { name: word(`Usual.${id}`), rating }] as const,
  );
  return {
    ...{ kind, bod, hp: { max: maxHpOf(draft) }, characteristics: Object.fromEntries(characteristics) },
    ...appearanceData("avenger", draft),
    biography: draft.about.trim() && paragraph(draft.about.trim()),
  };
}

export const buildAvenger: GmCommand = async (data, sender) => {
  const given = looseFields(data);
  const draft = readDraft(given.draft);
  const { items, catalogue } = catalogueFor(sender, await packAbilities(looseIds(given.packs)));
  const fault = draftNotes(draft, catalogue).find(({ advice }) => !advice);
  if (fault) throw new Refusal("MH.Wizard.Unfinished", { reason: noteText(fault) });
  const owned = abilitiesIn(draft, catalogue).flatMap(({ id, rating }, place) => {
    const item = items.get(id);
    const own = { _id: foundry.utils.randomID(), folder: null, sort: (place + 1) * CONST.SORT_INTEGER_DENSITY };
    return item ? copyOf(item, { ...own, system: { rating } }) : [];
  });
  const made = {
    name: draft.name.trim(),
    img: iconPath("avenger"),
    token: AvengerData.tokenFor(draft),
    system: systemOf(draft),
  };
  return createCharacter({ ...made, type: "avenger", items: owned }, sender, { id: given.id, player: draft.player });
};
