import { openWizard } from "../../../../foundry/applications/wizard/window.ts";
import type { Page, Wizard, WizardView } from "../../../../foundry/applications/wizard/wizard.ts";
import { actorAt } from "../../../../foundry/helpers/boundary.ts";
import { t } from "../../../../foundry/helpers/text.ts";
import { career } from "../../actions/career/commands.ts";
import type { Heroine } from "../../data/heroine.ts";
import { endingOf, momentOfCareer, standingOf } from "../../data/read-career.ts";
import { surpriseGrowth, surpriseGrowthStep } from "../../rules/career/growth-surprise.ts";
import { type Choices, growthNotes, growthOf, isDue, readChoices, type Standing } from "../../rules/career/growth.ts";
import { CRISIS } from "../../rules/vocabulary.ts";
import { levelPages } from "./level-pages.ts";
import { figuresOf, luck, remarksOf, word } from "./parts.ts";
import { closingPages, experiencePage } from "./session-pages.ts";
import { Shelf } from "./shelf.ts";

const WITHOUT_CHANCE = ["experience", "seals", "reset"];

function growthView(actor: Heroine, standing: Standing, choices: Choices, shelf: Shelf): WizardView<Choices> {
  const growth = growthOf(standing, choices);
  const growing = { standing, choices, growth, shelf };
  const ending = endingOf(actor);
  const held = { cp: ending.cp, acts: ending.actsUsed.length };
  const pages = standing.session
    ? [experiencePage(standing), ...levelPages(growing), ...closingPages(growing, held)]
    : levelPages(growing);
  const withChance = (page: Page<Choices>): Page<Choices> =>
    WITHOUT_CHANCE.includes(page.id)
      ? page
      : { ...page, surprise: (next) => surpriseGrowthStep(standing, next, page.id, luck()) };
  const before = figuresOf(standing.profile);
  const [from, level] = [standing.profile.level, growth.profile.level];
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
    remarks: remarksOf(growthNotes(standing, growth)),
  };
}

export function openGrowth(actor: Heroine): Promise<void> {
  const shelf = new Shelf(actor);
  async function current(): Promise<Wizard<Choices> | null> {
    await shelf.refresh();
    const standing = standingOf(actor, shelf.catalogue.entries);
    const moment = momentOfCareer(actor);
    if (!actorAt(actor.uuid) || !isDue(standing)) return null;
    return {
      // Her choices outlast a card that the GM withdraws and sends again.
      moment: `${actor.system.lastSession.id}:${standing.profile.level}`,
      read: (stored) => readChoices(stored, standing),
      view: (choices) => growthView(actor, standing, choices, shelf),
      surprise: (choices) => surpriseGrowth(standing, choices, luck()),
      finish: (choices) => career("grow", { actor: actor.uuid, moment, choices }),
    };
  }
  const subject = `${CRISIS}.growth.${actor.id}`;
  return openWizard({ game: CRISIS, subject, title: "MH.Crisis.Career.Growth", load: () => shelf.load(), current });
}
