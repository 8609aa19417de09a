import { openSheet } from "../helpers/boundary.ts";
import { RULES_UUID, rulesPageId } from "../helpers/rules-pages.ts";

export async function openRules(page: string, anchor?: string): Promise<void> {
  const journal = (await fromUuid(RULES_UUID)) as { sheet: unknown } | null;
  await openSheet(journal ?? undefined, { pageId: rulesPageId(page), anchor });
}
