/** Unfinished choices, kept in this browser so that closing a window or reloading loses nothing. */
import { looseFields } from "../../../engine/util/loose.ts";
import { Setting } from "../../helpers/settings.ts";

export const drafts = new Setting<string>("drafts", { scope: "client", initial: "{}", hidden: true });

// One browser may serve several worlds and users.
const keyOf = (draftKey: string): string => `${game.user.id}:${draftKey}`;

const all = (): Record<string, unknown> => looseFields(JSON.parse(drafts.value));

export function storedDraft(draftKey: string, moment: string): unknown {
  const stored = looseFields(all()[keyOf(draftKey)]);
  return stored.moment === moment ? stored.draft : undefined;
}

export function storeDraft(draftKey: string, moment: string, draft: unknown): Promise<void> {
  return drafts.set(JSON.stringify({ ...all(), [keyOf(draftKey)]: { moment, draft } }));
}

export function forgetDraft(draftKey: string): Promise<void> {
  return drafts.set(JSON.stringify({ ...all(), [keyOf(draftKey)]: undefined }));
}
