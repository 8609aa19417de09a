import type { Change } from "../../../../engine/ledger.ts";
import { type RolledPlan, rolledTotal } from "../../../../engine/odds/d6-plan.ts";
import { findFighter } from "../../../../engine/state.ts";
import type { Words } from "../../../../engine/util/refusal.ts";
import type { CardContext } from "../../../../foundry/applications/chat/card-context.ts";
import { d6Views, modifierView } from "../../../../foundry/dice/roll-view.ts";
import type { Block, Note } from "../../../../foundry/games/card-view.ts";
import { actorAt, sourceOf } from "../../../../foundry/helpers/boundary.ts";
import { numeral, t } from "../../../../foundry/helpers/text.ts";
import type { BattleState } from "../../rules/battle/state.ts";
import type { CrisisChoice } from "../../rules/choices.ts";
import { seesNumbers } from "../buttons.ts";
import { notesOf } from "./changes.ts";
import { htmlText } from "../../../../foundry/helpers/dom.ts";

export const say = (key: string, words: Words = {}): string => t(`MH.Crisis.Card.${key}`, words);

export function rollView(roll: RolledPlan, totalLabel?: string): Block["roll"] {
  const { plan, faces } = roll;
  return {
    dice: d6Views(plan, faces),
    lines: plan.modifiers.map(modifierView),
    total: numeral(rolledTotal(roll)),
    totalLabel,
  };
}

export type CrisisCard = CardContext<BattleState, CrisisChoice>;

export function notesOn(context: CrisisCard, about: string, wanted: (change: Change) => boolean = () => true): Note[] {
  const isSecret = ({ who, key }: Change): boolean => {
    const fighter = findFighter(context.state, who);
    return key === "mp" && (fighter ? !seesNumbers(fighter) : !context.gm);
  };
  return notesOf(
    context.changes((change) => wanted(change) && !isSecret(change)),
    about,
    context.nameOf,
  );
}

/** An item's description as plain text, which is an Act's cue for the story. */
export function flavourOf(by: string, id = ""): string[] {
  const item = actorAt(by)?.items.get(id);
  const text = item ? htmlText(String(sourceOf(item, "system.description"))) : "";
  return text ? [text] : [];
}
