import { type Change, netChanges } from "../../../../engine/ledger.ts";
import type { Words } from "../../../../engine/util/refusal.ts";
import { NO_BATTLE } from "../../../../foundry/battle/adapter.ts";
import { callerOf, type Card, mayRead, scopeOf } from "../../../../foundry/battle/card.ts";
import type { Block, Note } from "../../../../foundry/games/card-view.ts";
import { counted, signed, t } from "../../../../foundry/helpers/text.ts";
import { seesEnemyNumbers } from "../../../../foundry/settings.ts";
import { lineViews } from "../../actions/moves.ts";
import { seesNumbers } from "../../actions/odds.ts";
import { knownIds } from "../../data/actors.ts";
import { readContext } from "../../data/adapter.ts";
import { d10Views } from "../../dice/success-pool-roll.ts";
import { type PoolRoll, successesOf } from "../../rules/battle/pools.ts";
import { pairIn } from "../../rules/battle/ranges.ts";
import type { GardenRecord } from "../../rules/battle/records.ts";
import { type BattleState, findFighter } from "../../rules/battle/state.ts";
import { BANDS, MEDIUM } from "../../rules/vocabulary.ts";
import { Offers } from "../offers.ts";
import { word } from "../words.ts";

export const say = (key: string, words: Words = {}): string => word(`Card.${key}`, words);

export function poolView(roll: PoolRoll, sure = 0): NonNullable<Block["roll"]> {
  const total = successesOf(roll) + sure;
  return {
    dice: d10Views(roll.faces),
    lines: [
      ...lineViews(roll.lines),
      ...(sure ? [{ label: say("Stepped"), value: counted("MH.Garden.Card.Sure", sure) }] : []),
    ],
    total: String(total),
    totalLabel: counted("MH.Garden.Pool.Successes", total),
  };
}

export function noteOf(change: Change): Note | null {
  const { key } = change;
  if ("by" in change) {
    const { by } = change;
    if (key === "hp" || key === "warmth")
      return {
        text: word(`Change.${key}`, { amount: signed(by) }),
        tone: by > 0 ? "good" : key === "hp" ? "bad" : undefined,
      };
    if (key === "charges") return { text: word(by > 0 ? "Change.charged" : "Change.discharged") };
    return by > 0 ? { text: counted("MH.Garden.Standing.cancelled", by), tone: "bad" } : null;
  }
  if (key === "lost" && change.to) return { text: word("Change.lost"), tone: "bad" };
  if (key === "held" && !change.to && change.tag) return { text: word("Change.held"), tone: "bad" };
  const raised = (key === "offence" || key === "defence") && Number(change.to);
  return raised ? { text: counted(`MH.Garden.Standing.${key}`, raised), tone: "good" } : null;
}

/** One card as one user may see it. */
export class CardContext {
  readonly card: Card<GardenRecord>;
  readonly state: BattleState;
  readonly offers: Offers;
  /** False for a user who only has to answer a private card. */
  readonly open: boolean;

  constructor(card: Card<GardenRecord>) {
    const { record } = card;
    const scope = scopeOf(card);
    // Outside a battle, a roll with no target may be meant for anyone whom this user knows.
    if (record.kind === "use" && !record.battle && !record.rows.length) scope.ids.push(...knownIds());
    const context = readContext({ ...scope, battle: record.battle || NO_BATTLE }, callerOf(game.user, card));
    this.card = card;
    this.state = context.state;
    this.offers = new Offers(context, record);
    this.open = mayRead(card);
  }

  /** The name that she had then, since she may have changed shape. */
  nameOf(id: string): string {
    return this.card.participants.find((each) => each.id === id)?.name ?? findFighter(this.state, id)?.name ?? "";
  }

  isHidden(id: string): boolean {
    return !game.user.isGM && findFighter(this.state, id)?.presence === "hidden";
  }

  #rangeNote(change: Change, subject: string): Note | null {
    const other = pairIn(change.key).find((id) => id !== subject) ?? "";
    const band = word(`Band.${BANDS["to" in change ? Number(change.to ?? MEDIUM) : MEDIUM]}.name`);
    const name = findFighter(this.state, other)?.name;
    return name && !this.isHidden(other) ? { text: t("MH.Board.Named", { name, text: band }) } : null;
  }

  /** The card's changes in words. Those to anyone but `subject` carry a name. */
  notes(subject: string, wanted: (change: Change) => boolean = () => true): Note[] {
    const isSecret = ({ who, key }: Change): boolean => {
      const fighter = findFighter(this.state, who);
      return this.isHidden(who) || (key === "warmth" && !(fighter ? seesNumbers(fighter) : seesEnemyNumbers(who)));
    };
    const changes = this.open ? this.card.history.filter((change) => wanted(change) && !isSecret(change)) : [];
    return netChanges(changes).flatMap((change) => {
      if (change.key.startsWith("range ")) return this.#rangeNote(change, subject) ?? [];
      const note = noteOf(change);
      if (!note || change.who === subject) return note ?? [];
      return { ...note, text: t("MH.Board.Named", { name: this.nameOf(change.who), text: note.text }) };
    });
  }
}
