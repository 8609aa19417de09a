/** The ids of the rules journal and its pages. Links in worlds hold them, so they must never change. */
export const RULES_ID = "mhRules000000000";

/** `page` is the name of a file of the manual, such as `crisis`. */
export const rulesPageId = (page: string): string => `mh${page}`.padEnd(16, "0");

export const RULES_UUID = `Compendium.magical-heroines.core-rules.JournalEntry.${RULES_ID}`;

export const rulesLink = (page: string, anchor = ""): string =>
  `@UUID[${RULES_UUID}.JournalEntryPage.${rulesPageId(page)}${anchor && `#${anchor}`}]`;
