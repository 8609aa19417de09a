import type { Change } from "../../../../engine/ledger.ts";
import { type RolledPlan, rolledTotal } from "../../../../engine/odds/d6-plan.ts";
import type { Words } from "../../../../engine/util/refusal.ts";
import { type Card, mayRead } from "../../../../foundry/battle/card.ts";
import { d6Views, modifierView } from "../../../../foundry/dice/roll-view.ts";
import type { Block, Note } from "../../../../foundry/games/card-view.ts";
import { numeral, t } from "../../../../foundry/helpers/text.ts";
import type { CrisisRecord } from "../../rules/battle/records.ts";
import { type BattleContext, type BattleState, findFighter } from "../../rules/battle/state.ts";
import { Offers, seesNumbers } from "../offers.ts";
import { notesOf } from "./changes.ts";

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

/** One card as one user may see it. */
export class CardContext {
  readonly card: Card<CrisisRecord>;
  readonly state: BattleState;
  readonly offers: Offers;
  /** False for a user who only has to answer a private card. */
  readonly open: boolean;

  constructor(card: Card<CrisisRecord>, context: BattleContext) {
    this.card = card;
    this.state = context.state;
    this.offers = new Offers(context, card.record);
    this.open = mayRead(card);
  }

  readonly nameOf = (id: string): string =>
    findFighter(this.state, id)?.name ?? this.card.participants.find((each) => each.id === id)?.name ?? "";

  notes(subject: string, wanted: (change: Change) => boolean = () => true): Note[] {
    const secret = ({ who, key }: Change): boolean => {
      const fighter = findFighter(this.state, who);
      if (fighter?.presence === "hidden" && !game.user.isGM) return true;
      return key === "mp" && (fighter ? !seesNumbers(fighter) : !game.user.isGM);
    };
    const changes = this.card.history.filter((change) => wanted(change) && !secret(change));
    return this.open ? notesOf(changes, subject, this.nameOf) : [];
  }
}
