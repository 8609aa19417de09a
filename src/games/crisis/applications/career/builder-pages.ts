/** The nine steps of making a heroine. */
import { anyOf } from "../../../../engine/odds/random.ts";
import type { Control, Page, Picker, Row } from "../../../../foundry/applications/wizard/wizard.ts";
import { t } from "../../../../foundry/helpers/text.ts";
import { type Draft, drop, pickBar, pointBar, take } from "../../rules/career/draft.ts";
import { type Entry, equipmentIn, isPotential, loadOf, ofType, slotOf, SLOTS } from "../../rules/career/entries.ts";
import { bareStat, canEverUse, fromSpecialties, type Profile, ranksOf } from "../../rules/career/profile.ts";
import { START, type Step } from "../../rules/career/review.ts";
import { EMOTIONS, type Stat, STATS } from "../../rules/vocabulary.ts";
import type { CataloguePickers } from "./catalogue-pickers.ts";
import { emotionInputs, figuresOf, luck, namesOf, spellCaution, word } from "./parts.ts";

export interface Building {
  draft: Draft;
  profile: Profile;
  pickers: CataloguePickers;
}

type Body = Pick<Page<Draft>, "summary" | "rows" | "picker">;

const countOf = (held: number, wanted: number): string => word("Count", { held, wanted });
const barText = (bar: string | undefined): string | undefined => bar && word(`Bar.${bar}`);

function cautionOf(profile: Profile, entry: Entry): string | undefined {
  if (entry.type === "spell") return spellCaution(profile, entry);
  const waits = entry.type === "crisisAct" && entry.needs.kind === "emotion" && !canEverUse(profile, entry);
  return waits ? word("NeedsEmotion") : undefined;
}

function pickerOf({ profile, pickers }: Building, offers: readonly Entry[]): Picker<Draft> {
  return pickers.picker(offers, (entry) => {
    const pressed = profile.entries.includes(entry);
    return {
      pressed,
      blocked: pressed ? undefined : barText(pickBar(profile, entry)),
      caution: cautionOf(profile, entry),
      apply: (draft) => (pressed ? drop(draft, [entry]) : take(draft, pickers.catalogue.entries, entry)),
    };
  });
}

function listOf(building: Building, offers: readonly Entry[], summary: (chosen: Entry[]) => string): Body {
  const chosen = building.profile.entries.filter((entry) => offers.includes(entry));
  return { summary: summary(chosen), picker: pickerOf(building, offers) };
}

function specialties(building: Building): Body {
  const { entries } = building.pickers.catalogue;
  const offers = ofType(entries, "specialty");
  const chosen = ofType(building.profile.entries, "specialty");
  const rows = SLOTS.map((slot): Row<Draft> => {
    const held = chosen.find((each) => slotOf(each) === slot);
    const roll = (draft: Draft): void => {
      const table = offers.filter((each) => slotOf(each) === slot && each !== held);
      const rolled = anyOf(table, luck().random);
      if (rolled) take(draft, entries, rolled);
    };
    return {
      id: slot,
      title: t(`MH.Crisis.Slot.${slot}`),
      img: held?.img,
      text: held?.name ?? word("PickOrRoll"),
      buttons: [{ id: `roll-${slot}`, label: word("Roll"), apply: roll }],
    };
  });
  return {
    summary: countOf(chosen.length, SLOTS.length),
    rows,
    picker: { ...pickerOf(building, offers), withoutTray: true },
  };
}

function stats({ draft, profile }: Building): Body {
  const row = (stat: Stat): Row<Draft> => {
    const label = t(`MH.Crisis.Stat.${stat}`);
    return {
      id: stat,
      title: label,
      text: word("StatLine", { use: word(`StatUse.${stat}`), value: fromSpecialties(profile, stat) }),
      counter: {
        value: bareStat(profile, stat),
        less: {
          id: `less-${stat}`,
          label: word("Less", { label }),
          blocked: profile.stats[stat] ? undefined : barText("noPoint"),
          apply: ({ points }) => void points.splice(points.indexOf(stat), 1),
        },
        more: {
          id: `more-${stat}`,
          label: word("More", { label }),
          blocked: barText(pointBar(profile, stat)),
          apply: ({ points }) => void points.push(stat),
        },
      },
    };
  };
  return { summary: countOf(draft.points.length, START.points), rows: STATS.map(row) };
}

function attributes({ draft, profile }: Building): Body {
  const values = Array.from({ length: START.attributes - 1 }, (_, index) => index + 1);
  const row = (id: "physical" | "magical", physicalAt: (value: number) => number): Row<Draft> => ({
    id,
    title: word(`Attribute.${id}`),
    buttons: values.map((value) => ({
      id: `${id}-${value}`,
      label: String(value),
      pressed: draft.physical === physicalAt(value),
      apply: (next) => void (next.physical = physicalAt(value)),
    })),
  });
  return {
    summary: draft.physical ? word("Split", profile.attributes) : word("Unsplit"),
    rows: [row("physical", (value) => value), row("magical", (value) => START.attributes - value)],
  };
}

function ability(building: Building): Body {
  const { pickers, profile } = building;
  const all = ofType(pickers.catalogue.entries, "crisisAbility");
  const offers = all.filter((each) => !isPotential(each));
  const chosen = offers.filter((each) => profile.entries.includes(each));
  const rows = all
    .filter(isPotential)
    .map((each) => ({ id: "potential", title: each.name, img: each.img, text: pickers.facts(each).join(" · ") }));
  return { summary: namesOf(chosen) || countOf(0, START.abilities), rows, picker: pickerOf(building, offers) };
}

function numbers({ profile }: Building): Body {
  const rows = figuresOf(profile).flatMap(({ label, hint }) => (hint ? { id: label, text: hint } : []));
  return { summary: word("WorkedOut"), rows };
}

function emotions({ draft, profile }: Building): Body {
  const spent = ranksOf(profile) >= START.ranks ? barText("ranksSpent") : undefined;
  const rows = draft.emotions.map((emotion, index): Row<Draft> => {
    const id = `emotion-${index}`;
    const label = emotion.name || t(`MH.Crisis.Emotion.${emotion.kind}`);
    const step =
      (amount: number): Control<Draft>["apply"] =>
      (next) => {
        const changed = { ...emotion, rank: emotion.rank + amount };
        next.emotions.splice(index, 1, ...(changed.rank ? [changed] : []));
      };
    return {
      id,
      inputs: emotionInputs(id, emotion, (next) => next.emotions[index]),
      counter: {
        value: emotion.rank,
        less: { id: `less-${id}`, label: word("Less", { label }), apply: step(-1) },
        more: { id: `more-${id}`, label: word("More", { label }), blocked: spent, apply: step(1) },
      },
    };
  });
  const buttons = EMOTIONS.map((kind): Control<Draft> => ({
    id: `add-${kind}`,
    label: t(`MH.Crisis.Emotion.${kind}`),
    blocked: spent,
    apply: (next) => void next.emotions.push({ kind, name: "", identity: "", rank: 1 }),
  }));
  return {
    summary: countOf(ranksOf(profile), START.ranks),
    rows: [{ id: "add", title: word("AddEmotion"), buttons }, ...rows],
  };
}

export const BUILDER_PAGES: Record<Step, (building: Building) => Body> = {
  specialties,
  stats,
  attributes,
  spells: (building) =>
    listOf(building, ofType(building.pickers.catalogue.entries, "spell"), ({ length }) =>
      countOf(length, START.spells),
    ),
  ability,
  equipment: (building) =>
    listOf(building, equipmentIn(building.pickers.catalogue.entries), (kit) =>
      word("Carrying", { load: loadOf(kit), capacity: building.profile.attributes.physical }),
    ),
  numbers,
  acts: (building) =>
    listOf(building, ofType(building.pickers.catalogue.entries, "crisisAct"), ({ length }) =>
      countOf(length, START.acts),
    ),
  emotions,
};
