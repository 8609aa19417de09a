/** Turns a wizard's pages into what the template shows. */
import { t } from "../../helpers/text.ts";
import type { Control, Input, Page, Picker, Remark, WizardView } from "./wizard.ts";
import { searcher } from "../../helpers/search.ts";

/** What the user has narrowed a page's list to. */
export interface Narrowing {
  search: string;
  filter: string;
}

export function controlsOf<Draft>({ rows = [], picker }: Page<Draft>): Control<Draft>[] {
  const inRows = rows.flatMap(({ counter, buttons = [] }) =>
    counter ? [counter.less, counter.more, ...buttons] : buttons,
  );
  return [...inRows, ...(picker?.picks ?? [])];
}

export function inputsOf<Draft>({ inputs = [], pages }: WizardView<Draft>): Input<Draft>[] {
  return [...inputs, ...pages.flatMap(({ rows = [] }) => rows.flatMap((row) => row.inputs ?? []))];
}

function pickerView<Draft>({ filters, picks, withoutTray }: Picker<Draft>, { search, filter }: Narrowing): object {
  const find = searcher(picks, ({ label, facts, description, cost }) => ({
    name: label,
    text: [...facts, description, cost].join(" "),
  }));
  const shown = find(search).filter(({ tags }) => !filter || tags.includes(filter));
  const all = filters.length ? [{ id: "", label: t("MH.Wizard.All") }, ...filters] : [];
  const tray = withoutTray ? null : { picked: picks.filter(({ pressed }) => pressed) };
  return { search, tray, picks: shown, filters: all.map((each) => ({ ...each, pressed: each.id === filter })) };
}

export function remarksInOrder<Draft>({ pages, remarks }: WizardView<Draft>): Remark[] {
  const placeOf = (remark: Remark): number => pages.findIndex(({ id }) => id === remark.page);
  return remarks.toSorted((a, b) => placeOf(a) - placeOf(b));
}

export function wizardContext<Draft>(view: WizardView<Draft>, page: Page<Draft>, narrowing: Narrowing): object {
  const { pages } = view;
  const remarks = remarksInOrder(view);
  const place = pages.indexOf(page);
  const faults = remarks.filter(({ advice }) => !advice);
  const steps = pages.map(({ id, title, summary }, index) => {
    const done = !remarks.some((remark) => remark.page === id);
    return { id, title, summary, number: index + 1, done, current: index === place };
  });
  return {
    ...view,
    remarks,
    steps,
    page: { ...page, picker: page.picker && pickerView(page.picker, narrowing), canSurprise: "surprise" in page },
    previous: pages[place - 1]?.id,
    next: pages[place + 1]?.id,
    unfinished: faults[0] && t("MH.Wizard.Unfinished", { reason: faults[0].text }),
  };
}
