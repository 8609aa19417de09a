import type { BaseChoice, Decision } from "../../../engine/choice.ts";
import { type Change, findEntity } from "../../../engine/ledger.ts";
import { type BaseState, findFighter, type RecordIn } from "../../../engine/state.ts";
import { findById } from "../../../engine/util/memo.ts";
import type { BattleAdapter } from "../../battle/adapter.ts";
import { forEngine, isLatest, mayRead, type StoredCard } from "../../battle/card.ts";
import type { Watch } from "../../data/card-data.ts";
import { Buttons } from "../buttons.ts";

/** One card as one user may see it. */
export class CardContext<State extends BaseState = BaseState, Choice extends BaseChoice = BaseChoice> extends Buttons<
  State,
  Choice
> {
  readonly card: StoredCard<RecordIn<State>>;
  /** False for a user who only has to answer a private card. */
  readonly open: boolean;
  readonly latest: boolean;

  constructor(adapter: BattleAdapter<State, Choice>, state: State, card: StoredCard<RecordIn<State>>, watch?: Watch) {
    super(adapter, state, watch);
    const played = forEngine(card, isLatest(card));
    state.cards = [played];
    this.card = card;
    this.open = mayRead(card);
    this.latest = played.latest;
  }

  /** A decision about this card. */
  about(kind: string, by = "", row?: number): Decision {
    return { kind, by, card: this.card.id, row };
  }

  /** The name that she had then. */
  readonly nameOf = (id: string): string =>
    (findById(this.card.participants, id) ?? findEntity(this.state, id))?.name ?? "";

  isHidden(id: string): boolean {
    return !this.gm && findFighter(this.state, id)?.presence === "hidden";
  }

  /** What the card has changed, as far as this user may know. */
  changes(wanted: (change: Change) => boolean): Change[] {
    return this.open ? this.card.history.filter((change) => wanted(change) && !this.isHidden(change.who)) : [];
  }
}
