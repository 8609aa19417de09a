import { MAX_TEXT } from "../../../engine/util/loose.ts";
import { recordOf } from "../../../engine/util/records.ts";
import { cannot } from "../../../engine/util/refusal.ts";
import { playerInput, unusedNames } from "../../../foundry/applications/wizard/newcomer.ts";
import { openWizard } from "../../../foundry/applications/wizard/window.ts";
import type {
  Control,
  Input,
  Page,
  Row,
  WizardEntry,
  WizardView,
} from "../../../foundry/applications/wizard/wizard.ts";
import { requireOwner } from "../../../foundry/helpers/arguments.ts";
import { actorAt, findActor, openSheet } from "../../../foundry/helpers/boundary.ts";
import { visiblePacks } from "../../../foundry/helpers/catalogue.ts";
import { listed, plainText, t } from "../../../foundry/helpers/text.ts";
import { sendCommand } from "../../../foundry/sockets/send.ts";
import { noteText } from "../actions/build.ts";
import { asKnight, isBlank } from "../data/actors.ts";
import { catalogueFor, packPowers, type PowerCatalogue } from "../data/catalogue.ts";
import type { PowerItem } from "../data/power.ts";
import * as drafts from "../rules/draft.ts";
import { type Draft, heartOf, knightName, type Step, type Word } from "../rules/draft.ts";
import { lacksParent, type Power } from "../rules/powers.ts";
import { FIRST_POWERS, GARDEN, KNIGHT_HP, RAISES, type Stat, STAT_POINTS, STATS } from "../rules/vocabulary.ts";
import { costText, mechanicsOf } from "./words.ts";
import { word } from "../word.ts";
import { faceIn, lookPage, surpriseLookToo } from "../../../foundry/applications/show/look-page.ts";

const ideasFor = (id: Word): string[] => word(`Word.${id}.ideas`).split(" | ");

const luck = (): drafts.Luck => ({
  random: () => CONFIG.Dice.randomUniform(),
  ideas: { ...recordOf(Object.values(drafts.WORDS_OF).flat(), ideasFor), name: unusedNames(ideasFor("name")) },
});

function wordInput(draft: Draft, id: Word): Input<Draft> {
  return {
    name: id,
    label: word(`Word.${id}.label`),
    value: draft[id],
    maxLength: MAX_TEXT,
    suggestions: { id: `mh-knight-${id}`, values: ideasFor(id) },
    apply: (next, value) => void (next[id] = value),
  };
}

function wordRows(draft: Draft, step: Step): Row<Draft>[] {
  const paired: Word[] = ["adjective", "flower"];
  const alone = drafts.WORDS_OF[step].filter((id) => !paired.includes(id)).map((id) => [id]);
  return (step === "knight" ? [paired, ...alone] : alone).map((ids) => ({
    id: ids.join(),
    inputs: ids.map((id) => wordInput(draft, id)),
  }));
}

const statOf = (draft: Draft, stat: Stat): number => (stat === "drive" ? draft.drive : heartOf(draft));

function statRow(draft: Draft, stat: Stat): Row<Draft> {
  const label = word(`Stat.${stat}`);
  const control = (key: string, by: number): Control<Draft> => {
    const drive = draft.drive + (stat === "drive" ? by : -by);
    return {
      id: `${stat}-${key}`,
      label: word(`Builder.${key}`, { label }),
      blocked: drive < 1 || drive >= STAT_POINTS ? word("Builder.AtLeastOne") : undefined,
      apply: (next) => void (next.drive = drive),
    };
  };
  const counter = { value: statOf(draft, stat), less: control("Less", -1), more: control("More", 1) };
  return { id: stat, title: label, text: word(`Builder.About.${stat}`), counter };
}

function powerPick(draft: Draft, { catalogue }: PowerCatalogue, power: Power, description: string): WizardEntry<Draft> {
  const held = drafts.powersIn(draft, catalogue);
  const pressed = held.includes(power);
  const full = held.length >= FIRST_POWERS ? word("Builder.Full") : undefined;
  const parent = power.parent.trim() && word("Upgrades", { parent: power.parent });
  return {
    id: power.id,
    label: power.name,
    img: power.img,
    pressed,
    description,
    facts: [...(parent ? [parent] : []), ...mechanicsOf(power)],
    cost: costText(power),
    caution: power.cost > heartOf(draft) ? word("Builder.Debt") : undefined,
    blocked: pressed ? undefined : lacksParent(power, held) ? word("Dormant", { parent: power.parent }) : full,
    tags: [],
    apply: (next) => drafts.togglePower(next, catalogue, power),
  };
}

function raiseRow(draft: Draft, { name }: Power): Row<Draft> {
  const buttons = RAISES.map((id) => ({
    id,
    label: word(`Raise.${id}`),
    pressed: draft.raises === id,
    apply: (next: Draft) => void (next.raises = id),
  }));
  return { id: "raises", title: name, buttons };
}

function builderView(
  draft: Draft,
  offered: PowerCatalogue,
  stories: Map<string, string>,
  isNew: boolean,
): WizardView<Draft> {
  const held = drafts.powersIn(draft, offered.catalogue);
  const picks = offered.catalogue.map((power) => powerPick(draft, offered, power, stories.get(power.id) ?? ""));
  const raise = held.find(({ effect }) => effect === "raise");
  const parts: Record<Step, Partial<Page<Draft>> & { summary: string }> = {
    human: { summary: draft.name, rows: wordRows(draft, "human") },
    knight: { summary: knightName(draft), rows: wordRows(draft, "knight") },
    points: {
      summary: word("Builder.Split", { drive: draft.drive, heart: heartOf(draft) }),
      rows: STATS.map((stat) => statRow(draft, stat)),
    },
    powers: {
      summary: listed(held.map(({ name }) => name)),
      rows: raise ? [raiseRow(draft, raise)] : [],
      picker: { filters: [], picks },
    },
  };
  return {
    img: faceIn("knight", draft),
    heading: { title: knightName(draft) || word("Builder.Unnamed"), subtitle: draft.name },
    inputs: isNew && game.user.isGM ? [playerInput(draft)] : [],
    figures: [
      ...STATS.map((stat) => ({ label: word(`Stat.${stat}`), value: statOf(draft, stat) })),
      { label: word("Hp"), value: KNIGHT_HP },
      { label: word("Warmth"), value: heartOf(draft) },
    ],
    remarks: drafts
      .draftNotes(draft, offered)
      .map((note) => ({ page: note.step, text: noteText(note), advice: note.advice })),
    pages: [
      ...drafts.STEPS.map((id): Page<Draft> => ({
        id,
        title: word(`Builder.Step.${id}.title`),
        intro: word(`Builder.Step.${id}.intro`),
        surprise: (next) => drafts.surpriseStep(next, offered, id, luck()),
        ...parts[id],
      })),
      lookPage("knight", draft),
    ],
  };
}

/** Fills a blank knight, or without one makes a new knight. */
export function openBuilder(given?: Actor.Implementation): Promise<void> {
  const actor = given && asKnight(given);
  if (actor) requireOwner(actor);
  if (actor && !isBlank(actor)) throw cannot("notBlank", { name: actor.name });
  const id = foundry.utils.randomID();
  const name = actor && !actor.name.startsWith(t("TYPES.Actor.knight")) ? actor.name : "";
  const stories = new Map<string, string>();
  let fromPacks: PowerItem[] = [];
  return openWizard<Draft>({
    game: GARDEN,
    draftKey: `${GARDEN}.builder.${actor?.id ?? "new"}`,
    title: "MH.Garden.Builder.Title",
    load: async () => (fromPacks = await packPowers(visiblePacks())),
    async current() {
      if (actor && !(actorAt(actor.uuid) && isBlank(actor))) return null;
      const offered = catalogueFor(game.user, fromPacks, actor);
      for (const [uuid, item] of offered.items)
        if (!stories.has(uuid)) stories.set(uuid, await plainText(item.system.description, item));
      return {
        moment: "",
        read: (stored) => drafts.readDraft(stored ?? { name }),
        view: (draft) => builderView(draft, offered, stories, !actor),
        surprise(draft) {
          const wasFinished = drafts.draftNotes(draft, offered).every(({ advice }) => advice);
          drafts.surpriseAll(draft, offered, luck());
          surpriseLookToo("knight", draft, wasFinished);
        },
        async finish(draft) {
          const made = await sendCommand(GARDEN, "buildKnight", {
            id,
            draft,
            actor: actor?.uuid,
            packs: visiblePacks(),
          });
          await openSheet((await findActor(made)) ?? undefined);
        },
      };
    },
  });
}
