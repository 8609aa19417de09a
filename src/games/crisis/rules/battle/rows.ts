/** Takes each row of a card as far as it can go without somebody's answer. */
import { attackEvent } from "../../../../engine/events.ts";
import { findFighter, inBattle, roundOf } from "../../../../engine/state.ts";
import { isWaiting, landRow, reopenRow } from "../../../../engine/targets.ts";
import { canAfford } from "./costs.ts";
import { applyEffects, isHarmful } from "./effects.ts";
import {
  actCount,
  apKey,
  canAct,
  type Fighter,
  isDown,
  movesAt,
  numbersFor,
  sideOf,
  slotsOf,
  PURIFIED,
} from "./fighter.ts";
import { type Blow, blowOf } from "./hit.ts";
import { takerOf, type TargetRow, type UseRecord } from "./records.ts";
import { settle } from "./settle.ts";
import { type BattleContext, type BattleState, findTarget } from "./state.ts";
import { sideOfUser, suits, type User } from "./targets.ts";

const rowTags: string[] = [];

export const rowTag = (index: number): string => (rowTags[index] ??= `row${index}`);

function canGuardHerself(state: BattleState, row: TargetRow, taker: Fighter): boolean {
  if (row.cover || row.guard || !canAct(taker)) return false;
  return movesAt(taker, "defence").some((move) => suits(move, taker, taker) && canAfford(state, taker, move));
}

/** Not when her answer could change nothing, or her standing order has given it. A late answer is still open to her. */
function isAsked(state: BattleState, row: TargetRow, taker: Fighter, { damage, places }: Blow): boolean {
  if (!damage || (places.length === 1 && !canGuardHerself(state, row, taker))) return false;
  const [place] = places;
  const order = taker.orders?.hits ?? "ask";
  if (place === "hp") return order !== "fullest" || damage >= taker.values.hp;
  return order === "ask" || (order === "unlessBreaks" && damage >= (taker.values[apKey(taker.armour, place)] ?? 0));
}

function strike(
  { ledger, events }: BattleContext,
  record: UseRecord,
  row: TargetRow,
  taker: Fighter,
  blow: Blow,
): TargetRow["hit"] {
  const place = blow.places.find((each) => each === row.take) ?? blow.places[0];
  const key = place === "hp" ? place : (slotsOf(taker).find(({ part }) => part === place)?.key ?? "hp");
  const emptied = ledger.add(taker, key, -blow.damage) !== 0 && taker.values[key] === 0;
  const felled = emptied && place === "hp";
  if (felled && taker.kind === "heroine") ledger.set(taker, "felledBy", record.attacker);
  if (felled && record.gifts && taker.kind === "monster") ledger.set(taker, "spent", [...taker.values.spent, PURIFIED]);
  events.push(attackEvent(record.by, taker.id, blow.damage, place === "hp" ? undefined : place));
  if (emptied)
    events.push(felled ? { kind: "fell", target: taker.id } : { kind: "broke", target: taker.id, part: place });
  return { direct: blow.direct, damage: blow.damage, place, broke: emptied && !felled, felled, acts: actCount(taker) };
}

/** Her HP and armour, folded into one number that is only ever compared. */
function conditionOf(fighter: Fighter): number {
  const fold = (folded: number, value = 0): number => (Math.imul(folded, 1009) + value) & 0x3fffffff;
  let folded = fold(fighter.values.hp, numbersFor(fighter).directValue.total);
  for (const { key } of slotsOf(fighter)) folded = fold(folded, fighter.values[key]);
  return folded;
}

/** Each fall is counted at her charaloss roll, and until then by her HP. */
export const fallsOf = (target: User): number =>
  target.kind === "trap" ? 0 : target.values.defeats + Number(isDown(target) && target.values.fate === "none");

/** A hit that still waited when something else felled her. It is open again if that is undone. */
export function hasLapsed(state: BattleState, { move }: UseRecord, row: TargetRow): boolean {
  const taker = isWaiting(row) && findFighter(state, takerOf(row));
  return taker ? fallsOf(taker) > (row.falls ?? 0) && isHarmful(move) : false;
}

export function advanceRow(context: BattleContext, record: UseRecord, index: number, confirmed = false): void {
  const { state } = context;
  const row = record.rows[index];
  const taker = row && findTarget(state, takerOf(row));
  if (!row || !taker || row.state === "landed") return;
  const blow = taker.kind === "trap" ? null : blowOf(state, record, row, taker);
  const hasChoice = blow && taker.kind !== "trap" && isAsked(state, row, taker, blow);
  row.state = "held";
  if (!row.cleared || !context.writable(taker.id)) return;
  if (hasChoice && !row.take) row.state = "open";
  if (row.state === "open" || (state.confirm && !confirmed)) return;
  landRow(context, row, rowTag(index), () => {
    if (blow && taker.kind !== "trap") row.hit = strike(context, record, row, taker, blow);
    applyEffects(context, record, taker, row.self, row);
    settle(context);
  });
  if (taker.kind !== "trap")
    for (const each of record.rows) if (takerOf(each) === taker.id) each.left = conditionOf(taker);
  if (record.round > 0) record.round = roundOf(state) || record.round;
}

/** Takes a result back, so that a late answer can give another. */
export function reopen(context: BattleContext, record: UseRecord, index: number): void {
  const row = record.rows[index];
  if (!row) return;
  reopenRow(context, row, rowTag(index), takerOf(row));
  row.hit = null;
}

/** Whether a later hit, a healing, a charaloss roll, a comeback or an Act rests on this result. */
export function isBuiltOn(state: BattleState, row: TargetRow): boolean {
  const taker = findFighter(state, takerOf(row));
  if (!taker || row.state !== "landed") return false;
  if (row.left !== conditionOf(taker)) return true;
  return row.hit !== null && (actCount(taker) > row.hit.acts || taker.values.fate !== "none");
}

/** A player may attack the enemy in a battle and help a friend anywhere. Anything else is for the GM to allow. */
function isHerRight(context: BattleContext, user: User | undefined, record: UseRecord, target: User): boolean {
  if (context.gm || context.controls(target.id)) return true;
  if (!user || !context.writable(target.id)) return false;
  return target.kind !== "trap" && sideOf(target) === sideOfUser(user)
    ? !isHarmful(record.move)
    : user.kind !== "trap" && inBattle(context.state, user);
}

export function addRows(context: BattleContext, record: UseRecord, targets: User[], self = false): void {
  const user = findTarget(context.state, record.by);
  for (const target of targets) {
    const cleared = isHerRight(context, user, record, target);
    record.rows.push({
      target: target.id,
      self,
      state: "held",
      cleared,
      cover: "",
      guard: null,
      take: "",
      left: 0,
      falls: fallsOf(target),
      hit: null,
    });
    advanceRow(context, record, record.rows.length - 1);
  }
}
