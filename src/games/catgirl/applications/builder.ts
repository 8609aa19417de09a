import * as drafts from "../rules/draft.ts";
import type { Draft, Score, Step } from "../rules/draft.ts";
import type {
  Control,
  Input,
  Page,
  Row,
  WizardEntry,
  WizardView,
} from "../../../foundry/applications/wizard/wizard.ts";
import { catalogueFor, noteText, packAbilities } from "../actions/build.ts";
import { abilityFacts } from "./facts.ts";
import { word } from "../word.ts";
import { MAX_TEXT } from "../../../engine/util/loose.ts";
import { findById } from "../../../engine/util/memo.ts";
import { faceIn, lookPage, surpriseLookToo } from "../../../foundry/applications/show/look-page.ts";
import { unusedNames, playerInput } from "../../../foundry/applications/wizard/newcomer.ts";
import { openWizard } from "../../../foundry/applications/wizard/window.ts";
import { openSheet, findActor } from "../../../foundry/helpers/boundary.ts";
import { visiblePacks } from "../../../foundry/helpers/catalogue.ts";
import { htmlText } from "../../../foundry/helpers/dom.ts";
import { listed } from "../../../foundry/helpers/text.ts";
import { sendCommand } from "../../../foundry/sockets/send.ts";
import type { AbilityItem } from "../data/abilities.ts";
import { realistic } from "../data/settings.ts";
import type { Ability } from "../rules/avenger.ts";
import { CATGIRL } from "../rules/vocabulary.ts";

const ideas = (key: string): string[] => word(`Builder.Ideas.${key}`).split(" | ");

const luck = (): drafts.Luck => ({
  random: () => CONFIG.Dice.randomUniform(),
  names: unusedNames(ideas("name")),
  abouts: ideas("about"),
});

const scoreName = (score: Score): string => word(score === "bod" ? "Bod" : `Usual.${score}`);

function nameRows(draft: Draft): Row<Draft>[] {
  const input = (key: "name" | "about"): Input<Draft> => ({
    name: key,
    label: word(`Builder.Word.${key}`),
    value: draft[key],
    maxLength: MAX_TEXT,
    apply: (next, value) => void (next[key] = value),
  });
  const kinds = drafts.HERO_KINDS.map((kind): Control<Draft> => ({
    id: kind,
    label: word(`Kind.${kind}`),
    pressed: draft.kind === kind,
    apply: (next) => void (next.kind = kind),
  }));
  return [
    { id: "name", inputs: [input("name")] },
    { id: "about", inputs: [input("about")] },
    { id: "kind", buttons: kinds },
  ];
}

function scoreRow(draft: Draft, score: Score): Row<Draft> {
  const [label, value] = [scoreName(score), draft.scores[score]];
  const control = (key: string, by: number): Control<Draft> => {
    const isOutside = value + by < drafts.LEAST_SCORE || value + by > drafts.MOST_SCORE;
    const spent = by > 0 && drafts.pointsLeft(draft) <= 0 ? word("Builder.Spent") : undefined;
    return {
      id: `${score}-${key}`,
      label: word(`Builder.${key}`, { label }),
      blocked: isOutside ? word("Builder.Range", { least: drafts.LEAST_SCORE, most: drafts.MOST_SCORE }) : spent,
      apply: (next) => void (next.scores[score] += by),
    };
  };
  return {
    id: score,
    title: label,
    text: word(`Builder.About.${score}`),
    counter: { value, less: control("Less", -1), more: control("More", 1) },
  };
}

type Offered = ReturnType<typeof catalogueFor>;

function pickOf(draft: Draft, { items, catalogue }: Offered, ability: Ability): WizardEntry<Draft> {
  const { id, name, img, type } = ability;
  const [list, room] =
    type === "talent" ? (["talents", drafts.RATINGS.length] as const) : (["gadgets", drafts.MAX_GADGETS] as const);
  const held = drafts.abilitiesIn(draft, catalogue);
  const [item, hers] = [items.get(id), findById(held, id)];
  const kept = held.filter((each) => each.type === type).map((each) => each.id);
  return {
    ...{ id, label: name, img, tags: [], pressed: hers !== undefined },
    facts: abilityFacts(ability, realistic.value),
    description: htmlText(item?.system.description ?? ""),
    cost: hers && type === "talent" ? String(hers.rating) : null,
    caution: drafts.isUntrained(ability, held) ? word("Builder.Untrained") : undefined,
    blocked: !hers && kept.length >= room ? word("Builder.Full") : undefined,
    apply: (next) => void (next[list] = hers ? kept.filter((each) => each !== id) : [...kept, id]),
  };
}

function builderView(draft: Draft, offered: Offered): WizardView<Draft> {
  const { catalogue } = offered;
  const held = drafts.abilitiesIn(draft, catalogue);
  const picking = (type: string): Partial<Page<Draft>> & { summary: string } => ({
    summary: listed(held.filter((each) => each.type === type).map(({ name }) => name)),
    picker: {
      filters: [],
      picks: catalogue.filter((each) => each.type === type).map((each) => pickOf(draft, offered, each)),
    },
  });
  const parts: Record<Step, ReturnType<typeof picking>> = {
    name: { summary: draft.name, rows: nameRows(draft) },
    points: {
      summary: word("Builder.Left", { count: drafts.pointsLeft(draft) }),
      rows: drafts.SCORES.map((score) => scoreRow(draft, score)),
    },
    talents: picking("talent"),
    gadgets: picking("gadget"),
  };
  const pages = drafts.STEPS.map((id): Page<Draft> => ({
    id,
    title: word(`Builder.Step.${id}.title`),
    intro: word(`Builder.Step.${id}.intro`),
    surprise: (next) => drafts.surpriseStep(next, catalogue, id, luck()),
    ...parts[id],
  }));
  return {
    img: faceIn("avenger", draft),
    heading: { title: draft.name || word("Builder.Unnamed"), subtitle: word(`Kind.${draft.kind}`) },
    inputs: game.user.isGM ? [playerInput(draft)] : [],
    figures: [
      ...drafts.SCORES.map((score) => ({ label: scoreName(score), value: draft.scores[score] })),
      { label: word("Hp"), value: drafts.maxHpOf(draft) },
    ],
    remarks: drafts
      .draftNotes(draft, catalogue)
      .map((note) => ({ page: note.step, text: noteText(note), advice: note.advice })),
    pages: [...pages, lookPage("avenger", draft)],
  };
}

export function openBuilder(): Promise<void> {
  const id = foundry.utils.randomID();
  let fromPacks: AbilityItem[] = [];
  return openWizard<Draft>({
    game: CATGIRL,
    draftKey: `${CATGIRL}.builder.new`,
    title: "MH.Catgirl.Builder.Title",
    load: async () => (fromPacks = await packAbilities(visiblePacks())),
    current() {
      const offered = catalogueFor(game.user, fromPacks);
      return Promise.resolve({
        moment: "",
        read: drafts.readDraft,
        view: (draft) => builderView(draft, offered),
        surprise(draft) {
          const wasFinished = drafts.draftNotes(draft, offered.catalogue).every(({ advice }) => advice);
          drafts.surpriseAll(draft, offered.catalogue, luck());
          surpriseLookToo("avenger", draft, wasFinished);
        },
        async finish(draft) {
          const made = await sendCommand(CATGIRL, "buildAvenger", { id, draft, packs: visiblePacks() });
          await openSheet((await findActor(made)) ?? undefined);
        },
      });
    },
  });
}
