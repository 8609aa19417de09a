import type { ActionRecord } from "../../engine/card.ts";
import { type RolledPlan, rolledTotal } from "../../engine/odds/d6-plan.ts";
import { cardPath } from "../data/stored-names.ts";
import { sourceOf } from "../helpers/boundary.ts";
import { CheckRoll, type CheckSetup, checkSuccess } from "./check-roll.ts";

export interface PostedCheck {
  message: ChatMessage.Implementation;
  /** The roller's UUID. */
  actor: string;
  setup: CheckSetup;
  /** With any boosts. */
  roll: RolledPlan;
  total: number;
  success: boolean | null;
}

/** A boost is a card of its own, because its user may not write to the check's. Its id follows from the check's. */
export const amendmentId = (check: string): string => [...check].reverse().join("");

function amendmentOf({ id, author }: ChatMessage.Implementation): Pick<ActionRecord, "amended" | "declared"> {
  const card = game.messages.get(amendmentId(id ?? ""));
  if (!card || sourceOf(card, cardPath("undone"))) return {};
  const record = (sourceOf(card, cardPath("record")) ?? {}) as Partial<ActionRecord>;
  if (card.author?.isGM) return record;
  return card.author === author ? { amended: record.amended } : {};
}

export function checkOf(message: ChatMessage.Implementation): PostedCheck | null {
  const [posted] = message.rolls;
  if (!(posted instanceof CheckRoll) || !posted.options.setup) return null;
  const { setup } = posted.options;
  const { amended, declared } = amendmentOf(message);
  const roll = amended ?? { plan: setup.plan, faces: posted.faces, boosts: [] };
  const total = rolledTotal(roll);
  return {
    message,
    actor: String(sourceOf(message, "system.actor")),
    setup: { ...setup, plan: roll.plan, declared },
    roll,
    total,
    success: declared ?? (setup.yielded ? false : checkSuccess(setup.goal, total)),
  };
}

/** An answer is a message of the defender's own, because she may not write to the attacker's. */
export function contestAnswers(challenge: ChatMessage.Implementation): PostedCheck[] {
  return game.messages.contents
    .flatMap((message) => checkOf(message) ?? [])
    .filter(({ setup: { goal } }) => goal.kind === "answer" && goal.message === challenge.id);
}
