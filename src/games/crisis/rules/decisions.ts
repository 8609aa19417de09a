/** Who is asked what. */
import type { Card } from "../../../engine/card.ts";
import type { Decision } from "../../../engine/choice.ts";
import { fightersAround, findFighter, membersOf } from "../../../engine/state.ts";
import { isWaiting, rowDecisions } from "../../../engine/targets.ts";
import { turnStateOf } from "../../../engine/turns.ts";
import { owesCharaloss } from "./battle/aftermath.ts";
import { hasStarted, isSpent } from "./battle/costs.ts";
import { actCount, canAct, type Fighter, isDown, movesAt, sideOf } from "./battle/fighter.ts";
import { type CrisisRecord, takerOf, type FinisherRecord } from "./battle/records.ts";
import { hasLapsed } from "./battle/rows.ts";
import { duePhase } from "./battle/specials.ts";
import { type BattleState, findTarget, isFresh } from "./battle/state.ts";
import { isUnaimed } from "./battle/use.ts";
import type { Timing } from "./vocabulary.ts";
import { isAskedToGive, isGathering } from "./battle/finisher.ts";

const may = (kind: string, { id }: { id: string }, card?: string, row?: number): Decision => ({
  kind,
  by: id,
  card,
  row,
  optional: true,
});

function friendsOf(state: BattleState, her: Fighter): Fighter[] {
  const side = sideOf(her);
  return fightersAround(state, her).filter((each) => each !== her && canAct(each) && sideOf(each) === side);
}

/** She comes first, and then each of her friends. */
function askSide(her: Fighter, friends: Fighter[], timing: Timing, ask: (fighter: Fighter) => void): void {
  if (movesAt(her, timing).length) ask(her);
  for (const each of friends) if (movesAt(each, timing).length) ask(each);
}

function giftDecisions(state: BattleState, card: string, record: FinisherRecord): Decision[] {
  const { by, rows } = record;
  if (!isGathering(state, record)) return [];
  const gifts = rows.flatMap((each, row) =>
    isAskedToGive(state, record, each) ? { kind: "give", by: each.target, card, row } : [],
  );
  return gifts.length ? gifts : [{ kind: "unleash", by, card }];
}

/** Boosts, then for each target a defence, cover and where to take it, and last the Acts that the hits have opened. */
export function cardDecisions(state: BattleState, card: Card<CrisisRecord>): Decision[] {
  const { id, record, latest } = card;
  if (record.kind === "act" && record.held) return [{ kind: "confirm", by: "", card: id }];
  if (record.kind === "finisher") return giftDecisions(state, id, record);
  if (record.kind !== "use") return [];
  const decisions: Decision[] = [];
  const fresh = isFresh(state, record, latest);
  const user = findFighter(state, record.by);
  if (fresh && isUnaimed(record) && findTarget(state, record.by)) decisions.push(may("aim", { id: record.by }, id));
  if (user && fresh && record.amounts.length && !record.rows.some((row) => row.cover || row.guard))
    askSide(user, friendsOf(state, user), "roll", (each) => decisions.push(may("boost", each, id)));
  record.rows.forEach((row, index) => {
    if (hasLapsed(state, record, row)) return;
    const taker = findTarget(state, takerOf(row));
    const undefended = (row.hit ? fresh : isWaiting(row) && !row.self) && !row.cover && !row.guard;
    if (taker && taker.kind !== "trap" && undefended) {
      const friends = friendsOf(state, taker);
      askSide(taker, friends, "defence", (each) => decisions.push(may("guard", each, id, index)));
      for (const each of friends) decisions.push(may("cover", each, id, index));
    }
    if (row.state !== "landed") decisions.push(...rowDecisions(card, index, taker));
  });
  record.rows.forEach((row, index) => {
    const taker = row.hit && findFighter(state, takerOf(row));
    if (taker?.acts.length && actCount(taker) === row.hit?.acts) decisions.push(may("act", taker, id, index));
  });
  return decisions;
}

/** What follows a fall, then the start of the round, then her half action and her full one. */
export function turnDecisions(state: BattleState): Decision[] {
  const decisions: Decision[] = [];
  const members = membersOf(state);
  for (const fighter of members) {
    if (duePhase(fighter)) decisions.push({ kind: "phase", by: fighter.id, automatic: true });
    if (!isDown(fighter)) continue;
    if (owesCharaloss(fighter)) decisions.push({ kind: "charaloss", by: fighter.id });
    if (fighter.values.fate !== "resisted") continue;
    decisions.push(may("act", fighter));
    askSide(fighter, friendsOf(state, fighter), "comeback", (each) => decisions.push(may("comeback", each)));
  }
  for (const each of members)
    if (canAct(each) && !hasStarted(state, each) && (sideOf(each) === "party" || movesAt(each, "start").length))
      decisions.push(may("start", each));
  const current = findFighter(state, turnStateOf(state).turn);
  if (current?.acts.length && canAct(current) && !isSpent(state, current, "full")) decisions.push(may("act", current));
  if (current && canAct(current))
    for (const action of ["half", "full"] as const)
      if (!isSpent(state, current, action)) decisions.push(may(action, current));
  return decisions;
}
