import type { StatusEntry } from "../../../foundry/helpers/boundary.ts";
import { rulesLink } from "../../../foundry/helpers/rules-pages.ts";
import { statusEntry } from "../../../foundry/helpers/statuses.ts";
import { systemPath } from "../../../foundry/helpers/system.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { type Status, STATUSES } from "../rules/vocabulary.ts";

const iconOf = (status: Status): string => systemPath(`icons/crisis/status-${status}.svg`);

export const STATUS_ENTRIES: StatusEntry[] = STATUSES.map((id) =>
  statusEntry(id, `MH.Crisis.Status.${id}`, iconOf(id), rulesLink("crisis", "bad-statuses")),
);

export function statusView(
  id: Status,
  active = true,
): Record<"id" | "name" | "img" | "hint", string> & { active: boolean } {
  const name = t(`MH.Crisis.Status.${id}`);
  return { id, name, active, img: iconOf(id), hint: t(`MH.Crisis.StatusHint.${id}`) };
}
