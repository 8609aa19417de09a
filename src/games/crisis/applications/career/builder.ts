import { MAX_TEXT } from "../../../../engine/util/loose.ts";
import { playerInput } from "../../../../foundry/applications/wizard/newcomer.ts";
import { openWizard } from "../../../../foundry/applications/wizard/window.ts";
import type { Input, Wizard, WizardView } from "../../../../foundry/applications/wizard/wizard.ts";
import { actorAt, findActor, openSheet } from "../../../../foundry/helpers/boundary.ts";
import { t } from "../../../../foundry/helpers/text.ts";
import { career } from "../../actions/career/commands.ts";
import type { Heroine } from "../../data/heroine.ts";
import { isBlank } from "../../data/read-career.ts";
import { type Draft, draftNotes, profileOfDraft, readDraft } from "../../rules/career/draft.ts";
import { STEPS } from "../../rules/career/review.ts";
import { surpriseAll, surpriseStep } from "../../rules/career/surprise.ts";
import { CRISIS } from "../../rules/vocabulary.ts";
import { BUILDER_PAGES } from "./builder-pages.ts";
import { CataloguePickers } from "./catalogue-pickers.ts";
import { figuresOf, luck, remarksOf, word } from "./parts.ts";
import { faceIn, lookPage, surpriseLookToo } from "../../../../foundry/applications/show/look-page.ts";

function builderView(draft: Draft, pickers: CataloguePickers, isNew: boolean): WizardView<Draft> {
  const { entries } = pickers.catalogue;
  const profile = profileOfDraft(draft, entries);
  const name: Input<Draft> = {
    name: "name",
    label: t("MH.Sheet.Name"),
    value: draft.name,
    maxLength: MAX_TEXT,
    apply: (next, value) => void (next.name = value),
  };
  return {
    img: faceIn("heroine", draft),
    inputs: isNew && game.user.isGM ? [name, playerInput(draft)] : [name],
    figures: figuresOf(profile),
    remarks: remarksOf(draftNotes(draft, entries)),
    pages: [
      ...STEPS.map((id) => ({
        id,
        title: word(`Step.${id}.title`),
        intro: word(`Step.${id}.intro`),
        ...BUILDER_PAGES[id]({ draft, profile, pickers }),
        ...(id !== "numbers" && { surprise: (next: Draft) => surpriseStep(next, entries, id, luck()) }),
      })),
      lookPage("heroine", draft, "everydayName"),
    ],
  };
}

/** Fills a blank heroine, or without one makes a new heroine. */
export function openBuilder(actor?: Heroine): Promise<void> {
  const pickers = new CataloguePickers();
  const id = foundry.utils.randomID();
  const isNamed = actor && !actor.name.startsWith(t("TYPES.Actor.heroine"));
  const wizard: Wizard<Draft> = {
    moment: "",
    read: (stored) => readDraft(stored ?? { name: isNamed ? actor.name : "" }),
    view: (draft) => builderView(draft, pickers, !actor),
    surprise(draft) {
      const wasFinished = !draftNotes(draft, pickers.catalogue.entries).length;
      surpriseAll(draft, pickers.catalogue.entries, luck());
      surpriseLookToo("heroine", draft, wasFinished);
    },
    async finish(draft) {
      const made = await findActor(await career("buildHeroine", { id, draft, actor: actor?.uuid }));
      await openSheet(made ?? undefined);
    },
  };
  return openWizard({
    game: CRISIS,
    draftKey: `${CRISIS}.builder.${actor?.id ?? "new"}`,
    title: "MH.Crisis.Career.Builder",
    load: () => pickers.load(),
    async current() {
      await pickers.refresh();
      return actor && !(actorAt(actor.uuid) && isBlank(actor)) ? null : wizard;
    },
  });
}
