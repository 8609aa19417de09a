/** The pages of a heroine's new levels, and of the equipment that a stronger heroine may choose. */
import type { Control, Page, Picker } from "../../../../foundry/applications/wizard/wizard.ts";
import { counted, t } from "../../../../foundry/helpers/text.ts";
import { gainsOf } from "../../rules/career/advance.ts";
import { idsOf, loadOf, ofType } from "../../rules/career/entries.ts";
import {
  abilityStep,
  type Choices,
  type Growth,
  kitOffers,
  type LevelChoice,
  levelStep,
  type NewLevel,
  type Progress,
} from "../../rules/career/growth.ts";
import { fits, withPiece } from "../../rules/career/kit.ts";
import { ATTRIBUTES, STATS } from "../../rules/vocabulary.ts";
import type { CataloguePickers } from "./catalogue-pickers.ts";
import { namesOf, spellCaution, word } from "./parts.ts";

export interface Growing {
  progress: Progress;
  choices: Choices;
  growth: Growth;
  pickers: CataloguePickers;
}

function pagesOfLevel({ growth, pickers }: Growing, gained: NewLevel, index: number): Page<Choices>[] {
  const { level, stats, attribute, offers, learnt } = gained;
  const { statPoints, hp, crisisAbilities } = gainsOf([level]);
  const choose =
    (changes: Partial<LevelChoice>): Control<Choices>["apply"] =>
    ({ levels }) =>
      void Object.assign(levels[index] ?? {}, changes);
  const picker = (type: "spell" | "crisisAbility", field: "spell" | "ability"): Picker<Choices> =>
    pickers.picker(ofType(offers, type), (entry) => ({
      pressed: learnt.includes(entry),
      caution: entry.type === "spell" ? spellCaution(growth.profile, entry) : undefined,
      apply: choose({ [field]: learnt.includes(entry) ? "" : entry.id }),
    }));
  const statButtons = STATS.map((stat) => ({
    id: stat,
    label: t(`MH.Crisis.Stat.${stat}`),
    pressed: stats.includes(stat),
    apply: choose({
      stats: stats.includes(stat) ? stats.filter((each) => each !== stat) : [...stats, stat].slice(-statPoints),
    }),
  }));
  const attributeButtons = ATTRIBUTES.map((each) => ({
    id: each,
    label: word(`AttributeGain.${each}`),
    pressed: attribute === each,
    apply: choose({ attribute: each }),
  }));
  const main = {
    id: levelStep(level),
    title: t("MH.Crisis.LevelOf", { level }),
    intro: counted("MH.Crisis.Career.LevelIntro", statPoints, { hp }),
    summary: namesOf(ofType(learnt, "spell")) || word("LevelSummary"),
    rows: [
      { id: "stats", title: counted("MH.Crisis.Career.Raise", statPoints), buttons: statButtons },
      { id: "attribute", title: word("RaiseAttribute"), buttons: attributeButtons },
    ],
    picker: picker("spell", "spell"),
  };
  const ability = {
    id: abilityStep(level),
    title: word("Step.ability.title"),
    intro: word("AbilityIntro", { level }),
    summary: namesOf(ofType(learnt, "crisisAbility")) || t("MH.Crisis.LevelOf", { level }),
    picker: picker("crisisAbility", "ability"),
  };
  return crisisAbilities ? [main, ability] : [main];
}

function equipmentPage({ progress, growth: { kit, profile }, pickers }: Growing): Page<Choices> {
  const capacity = profile.attributes.physical;
  return {
    id: "equipment",
    title: word("Step.equipment.title"),
    intro: word("RefitIntro"),
    summary: word("Carrying", { load: loadOf(kit), capacity }),
    picker: pickers.picker(kitOffers(progress), (piece) =>
      kit.includes(piece)
        ? { pressed: true, apply: (choices) => void (choices.kit = idsOf(kit.filter((each) => each !== piece))) }
        : {
            pressed: false,
            blocked: fits(kit, piece, capacity) ? undefined : word("Bar.tooHeavy"),
            apply: (choices) => void (choices.kit = idsOf(withPiece(kit, piece))),
          },
    ),
  };
}

export function levelPages(growing: Growing): Page<Choices>[] {
  const { levels, mayRefit } = growing.growth;
  return [
    ...levels.flatMap((level, index) => pagesOfLevel(growing, level, index)),
    ...(mayRefit ? [equipmentPage(growing)] : []),
  ];
}
