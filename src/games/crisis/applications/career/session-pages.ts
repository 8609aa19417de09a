/** The pages that the end of a session has, whether or not she gains a level. */
import { sum } from "../../../../engine/util/lines.ts";
import type { Control, Page, Row } from "../../../../foundry/applications/wizard/wizard.ts";
import { t } from "../../../../foundry/helpers/text.ts";
import { carryShadow } from "../../data/settings.ts";
import { costOfLevel } from "../../rules/career/advance.ts";
import { type Entry, idsOf, ofType } from "../../rules/career/entries.ts";
import { actOffers, advanceOf, type Choices, type Progress, sealedTracks, swapsIn } from "../../rules/career/growth.ts";
import { canEverUse } from "../../rules/career/profile.ts";
import { MAX_RANK } from "../../rules/vocabulary.ts";
import type { Growing } from "./level-pages.ts";
import { emotionInputs, namesOf, word } from "./parts.ts";
import { sameEmotion } from "../../rules/emotions.ts";

const heading = (id: string): Pick<Page<Choices>, "id" | "title" | "intro"> => ({
  id,
  title: word(`Ending.${id}.title`),
  intro: word(`Ending.${id}.intro`),
});

const line = (id: string, text: string): Row<Choices> => ({ id, title: word(`Line.${id}`), text });

export function experiencePage(progress: Progress): Page<Choices> {
  const { levels, level, experience } = advanceOf(progress);
  const earned = progress.session?.earned ?? 0;
  return {
    ...heading("experience"),
    summary: word("Earned", { earned }),
    rows: [
      line("had", String(progress.experience)),
      line("earned", `+${earned}`),
      ...levels.map((each) => ({
        id: `level-${each}`,
        title: t("MH.Crisis.LevelOf", { level: each }),
        text: `−${costOfLevel(each)}`,
      })),
      line("left", word("Left", { experience, level: level + 1, cost: costOfLevel(level + 1) })),
    ],
  };
}

function sealsPage({ progress, growth: { seals }, pickers }: Growing): Page<Choices>[] {
  const tracks = sealedTracks(progress);
  if (!tracks.length) return [];
  const offers = ofType(progress.catalogue, "seal").filter(({ track }) => tracks.includes(track));
  const picker = pickers.picker<Choices, Entry>(offers, (seal) => ({
    pressed: idsOf(seals).includes(seal.id),
    apply: (choices) => void choices.seals.unshift(seal.id),
  }));
  return [{ ...heading("seals"), summary: namesOf(seals), picker: { ...picker, withoutTray: true } }];
}

function emotionPage({ progress, choices: { emotion, typed }, growth: { deepened, profile } }: Growing): Page<Choices> {
  const felt = progress.profile.emotions;
  const rows = felt.flatMap((each, index): Row<Choices>[] => {
    const deepen: Control<Choices> = {
      id: `deepen-${index}`,
      label: word("Deepen", { rank: each.rank + 1 }),
      pressed: deepened === index,
      blocked: each.rank < MAX_RANK ? undefined : word("Bar.topRank"),
      apply: (choices) => Object.assign(choices, { emotion: { ...each, identity: "", rank: 1 }, typed: false }),
    };
    const title = t(`MH.Crisis.Emotion.${each.kind}`);
    return each.name.trim() ? [{ id: deepen.id, title, text: each.name, buttons: [deepen] }] : [];
  });
  const blank = { kind: "ideals", name: "", identity: "", rank: 1 } as const;
  const fresh = emotion && (typed || !felt.some((each) => sameEmotion(each, emotion))) ? emotion : blank;
  const inputs = emotionInputs<Choices>(
    "new-emotion",
    fresh,
    (choices) => Object.assign(choices, { emotion: { ...fresh }, typed: true }).emotion,
  );
  return {
    ...heading("emotion"),
    summary: profile.emotions[deepened ?? -1]?.name || word("OneRank"),
    rows: [...rows, { id: "new", title: word("NewEmotion"), inputs }],
  };
}

function actsPage({ progress, growth, pickers }: Growing): Page<Choices> {
  const { flagged, droppedActs, newActs, profile } = growth;
  const toggled = (list: readonly Entry[], act: Entry): string[] =>
    idsOf(list.includes(act) ? list.filter((each) => each !== act) : [...list, act]);
  const hers = ofType(progress.profile.entries, "crisisAct");
  const dropping = (id: string, acts: typeof hers, isFull: boolean): Row<Choices> => ({
    id,
    title: word(`Line.${id}`),
    buttons: acts.map((act) => ({
      id: `drop-${act.id}`,
      label: act.name,
      pressed: droppedActs.includes(act),
      blocked: isFull && !droppedActs.includes(act) ? word("Bar.oneSwap") : undefined,
      apply(choices) {
        choices.droppedActs = toggled(droppedActs, act);
        choices.newActs = idsOf(newActs).slice(0, choices.droppedActs.length);
      },
    })),
  });
  const usable = hers.filter((act) => !flagged.includes(act));
  const offers = actOffers(progress).filter((act) => canEverUse(profile, act));
  return {
    ...heading("acts"),
    summary: namesOf(newActs) || word("NoSwap"),
    rows: [
      ...(flagged.length ? [dropping("replace", flagged, false)] : []),
      dropping("swap", usable, swapsIn(growth) > 0),
    ],
    picker: pickers.picker(offers, (act) => ({
      pressed: newActs.includes(act),
      blocked: droppedActs.length ? undefined : word("Bar.dropFirst"),
      apply: (choices) => void (choices.newActs = toggled(newActs, act).slice(-droppedActs.length)),
    })),
  };
}

function resetPage({ session }: Progress, held: { cp: number; acts: number }): Page<Choices> {
  const sp = sum(Object.values(session?.sp ?? {}));
  return {
    ...heading("reset"),
    summary: word(carryShadow.value ? "ResetSome" : "ResetAll"),
    rows: [
      line("cp", `${held.cp} → 0`),
      line("acts", `${held.acts} → 0`),
      line("sp", carryShadow.value ? word("Carried", { sp }) : `${sp} → 0`),
    ],
  };
}

export function closingPages(growing: Growing, held: { cp: number; acts: number }): Page<Choices>[] {
  return [...sealsPage(growing), emotionPage(growing), actsPage(growing), resetPage(growing.progress, held)];
}
