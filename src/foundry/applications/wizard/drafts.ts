/** Unfinished choices, kept in this browser so that closing a window or reloading loses nothing. */
import { looseFields } from "../../../engine/util/loose.ts";
import { Setting } from "../../helpers/settings.ts";

export const drafts = new Setting<string>("drafts", { scope: "client", initial: "{}", hidden: true });

// One browser may serve several worlds and users.
const keyOf = (subject: string): string => `${game.user.id}:${subject}`;

const all = (): Record<string, unknown> => looseFields(JSON.parse(drafts.value));

export function storedDraft(subject: string, moment: string): unknown {
  const stored = looseFields(all()[keyOf(subject)]);
  return stored.moment === moment ? stored.draft : undefined;
}

export function storeDraft(subject: string, moment: string, draft: unknown): Promise<void> {
  return drafts.set(JSON.stringify({ ...all(), [keyOf(subject)]: { moment, draft } }));
}

export function forgetDraft(subject: string): Promise<void> {
  return drafts.set(JSON.stringify({ ...all(), [keyOf(subject)]: undefined }));
}
