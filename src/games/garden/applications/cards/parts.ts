import { type Change, netChanges } from "../../../../engine/ledger.ts";
import { findFighter } from "../../../../engine/state.ts";
import { WAITING } from "../../../../engine/summons.ts";
import type { Words } from "../../../../engine/util/refusal.ts";
import type { CardContext } from "../../../../foundry/applications/chat/card-context.ts";
import { notesWith } from "../../../../foundry/applications/chat/card-frame.ts";
import type { Block, Note } from "../../../../foundry/games/card-view.ts";
import { counted, signed, t } from "../../../../foundry/helpers/text.ts";
import { seesEnemyNumbers } from "../../../../foundry/settings.ts";
import { lineViews } from "../../actions/moves.ts";
import { seesNumbers } from "../../actions/odds.ts";
import { d10Views } from "../../dice/success-pool-roll.ts";
import { successesOf } from "../../rules/battle/pools.ts";
import { pairIn } from "../../rules/battle/ranges.ts";
import type { PoolRoll } from "../../rules/battle/records.ts";
import type { BattleState } from "../../rules/battle/state.ts";
import type { GardenChoice } from "../../rules/choices.ts";
import { BANDS, MEDIUM } from "../../rules/vocabulary.ts";
import { word } from "../../word.ts";

export const say = (key: string, words: Words = {}): string => word(`Card.${key}`, words);

export function poolView(roll: PoolRoll, sure = 0): NonNullable<Block["roll"]> {
  const total = successesOf(roll) + sure;
  return {
    dice: d10Views(roll.faces),
    lines: [
      ...lineViews(roll.lines),
      ...(sure ? [{ label: say("Stepped"), value: counted("MH.Garden.Card.Sure", sure), essential: true }] : []),
    ],
    total: String(total),
    totalLabel: counted("MH.Garden.Pool.Successes", total),
  };
}

function noteOf(change: Change): Note | null {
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
  if (key === WAITING) return { text: t("MH.Foe.Joins") };
  if (key === "phased" && change.to) return { text: word("Change.phased"), tone: "bad" };
  if (key === "lost" && change.to) return { text: word("Change.lost"), tone: "bad" };
  if (key === "held" && !change.to && change.tag) return { text: word("Change.held"), tone: "bad" };
  const raised = (key === "offence" || key === "defence") && Number(change.to);
  return raised ? { text: counted(`MH.Garden.Standing.${key}`, raised), tone: "good" } : null;
}

export const notesOf = notesWith(noteOf);

export type GardenCard = CardContext<BattleState, GardenChoice>;

function rangeNote(context: GardenCard, change: Change, about: string): Note[] {
  const other = pairIn(change.key).find((id) => id !== about) ?? "";
  const band = word(`Band.${BANDS["to" in change ? Number(change.to ?? MEDIUM) : MEDIUM]}.name`);
  const name = findFighter(context.state, other)?.name;
  context.watch(other);
  return name && !context.isHidden(other) ? [{ text: t("MH.Board.Named", { name, text: band }) }] : [];
}

export function notesOn(context: GardenCard, about: string, wanted: (change: Change) => boolean = () => true): Note[] {
  const isSecret = ({ who, key }: Change): boolean => {
    const fighter = findFighter(context.state, who);
    return key === "warmth" && !(fighter ? seesNumbers(fighter) : seesEnemyNumbers(who));
  };
  return netChanges(context.changes((change) => wanted(change) && !isSecret(change))).flatMap((change) =>
    change.key.startsWith("range ") ? rangeNote(context, change, about) : notesOf([change], about, context.nameOf),
  );
}
