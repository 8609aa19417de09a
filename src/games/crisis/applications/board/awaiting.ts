import { callerOf, type Card, scopeOf } from "../../../../foundry/battle/card.ts";
import type { Awaited } from "../../../../foundry/games/card-view.ts";
import { readContext } from "../../data/adapter.ts";
import { type CrisisRecord, takerOf } from "../../rules/battle/records.ts";
import { findTarget } from "../../rules/battle/state.ts";
import { CardContext } from "../cards/card-context.ts";
import { rowBlock } from "../cards/target-row.ts";

export async function awaitedOn(card: Card<CrisisRecord>): Promise<Awaited[]> {
  const { record } = card;
  if (record.kind !== "use" || record.rows.every(({ state }) => state === "landed")) return [];
  const cardContext = new CardContext(card, await readContext(scopeOf(card), callerOf(game.user, card)));
  return record.rows.flatMap((row, index) => {
    if (row.state === "landed" || !findTarget(cardContext.state, takerOf(row))) return [];
    const block = rowBlock(cardContext, record, row, index);
    return { key: `${card.id}-${index}`, move: record.move.name, block, forPlayer: row.state === "open" };
  });
}
