import { openWizard } from "../../../../foundry/applications/wizard/window.ts";
import type { Page, Wizard, WizardView } from "../../../../foundry/applications/wizard/wizard.ts";
import { actorAt } from "../../../../foundry/helpers/boundary.ts";
import { t } from "../../../../foundry/helpers/text.ts";
import { career } from "../../actions/career/commands.ts";
import type { Heroine } from "../../data/heroine.ts";
import { endingOf, momentOfCareer, progressOf } from "../../data/read-career.ts";
import { surpriseGrowth, surpriseGrowthStep } from "../../rules/career/growth-surprise.ts";
import { type Choices, growthNotes, growthOf, isDue, type Progress, readChoices } from "../../rules/career/growth.ts";
import { CRISIS } from "../../rules/vocabulary.ts";
import { CataloguePickers } from "./catalogue-pickers.ts";
import { levelPages } from "./level-pages.ts";
import { figuresOf, luck, remarksOf, word } from "./parts.ts";
import { closingPages, experiencePage } from "./session-pages.ts";

const WITHOUT_CHANCE = ["experience", "seals", "reset"];

function growthView(
  actor: Heroine,
  progress: Progress,
  choices: Choices,
  pickers: CataloguePickers,
): WizardView<Choices> {
  const growth = growthOf(progress, choices);
  const growing = { progress, choices, growth, pickers };
  const ending = endingOf(actor);
  const held = { cp: ending.cp, acts: ending.actsUsed.length };
  const pages = progress.session
    ? [experiencePage(progress), ...levelPages(growing), ...closingPages(growing, held)]
    : levelPages(growing);
  const withChance = (page: Page<Choices>): Page<Choices> =>
    WITHOUT_CHANCE.includes(page.id)
      ? page
      : { ...page, surprise: (next) => surpriseGrowthStep(progress, next, page.id, luck()) };
  const before = figuresOf(progress.profile);
  const [from, level] = [progress.profile.level, growth.profile.level];
  return {
    img: actor.img ?? "",
    heading: {
      title: actor.name,
      subtitle: level > from ? word("Rising", { from, level }) : t("MH.Crisis.LevelOf", { level }),
    },
    pages: pages.map(withChance),
    figures: figuresOf(growth.profile).map((figure, index) => {
      const was = before[index]?.value;
      return was === figure.value ? figure : { ...figure, was };
    }),
    remarks: remarksOf(growthNotes(progress, growth)),
  };
}

export function openGrowth(actor: Heroine): Promise<void> {
  const pickers = new CataloguePickers(actor);
  async function current(): Promise<Wizard<Choices> | null> {
    await pickers.refresh();
    const progress = progressOf(actor, pickers.catalogue.entries);
    const moment = momentOfCareer(actor);
    if (!actorAt(actor.uuid) || !isDue(progress)) return null;
    return {
      // Her choices outlast a card that the GM withdraws and sends again.
      moment: `${actor.system.lastSession.id}:${progress.profile.level}`,
      read: (stored) => readChoices(stored, progress),
      view: (choices) => growthView(actor, progress, choices, pickers),
      surprise: (choices) => surpriseGrowth(progress, choices, luck()),
      finish: (choices) => career("grow", { actor: actor.uuid, moment, choices }),
    };
  }
  const draftKey = `${CRISIS}.growth.${actor.id}`;
  return openWizard({ game: CRISIS, draftKey, title: "MH.Crisis.Career.Growth", load: () => pickers.load(), current });
}
