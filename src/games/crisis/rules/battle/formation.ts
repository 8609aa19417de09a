/** Who stands where, who reaches whom, and who may go where. */
import { membersOf, otherSide, roundOf, type Side } from "../../../../engine/state.ts";
import type { Refusal } from "../../../../engine/util/refusal.ts";
import type { Row } from "../vocabulary.ts";
import { type Fighter, isStanding, sideOf } from "./fighter.ts";
import { type BattleContext, type BattleState, no, standingOn } from "./state.ts";

export interface Area {
  side: Side;
  row: Row;
  lane: number;
}

const lanesOf = ({ battle }: BattleState): number => battle?.values.lanes ?? 1;

const isCentre = ({ side, row }: Area): boolean => side === "party" && row === "back";

export function areaAt(state: BattleState, side: Side, row: Row, lane: number): Area {
  return { side, row, lane: side === "party" && row === "back" ? 0 : lane % lanesOf(state) };
}

export const areaOf = (state: BattleState, fighter: Fighter): Area =>
  areaAt(state, sideOf(fighter), fighter.values.row, fighter.values.lane);

export const sameArea = (a: Area, b: Area): boolean => a.side === b.side && a.row === b.row && a.lane === b.lane;

export const standingIn = (state: BattleState, area: Area): Fighter[] =>
  standingOn(state, area.side).filter((each) => each.values.row === area.row && sameArea(areaOf(state, each), area));

function adjoins(state: BattleState, a: Area, b: Area): boolean {
  if (a.side === b.side) return a.row !== b.row && (a.side === "party" || a.lane === b.lane);
  const party = a.side === "party" ? a : b;
  const enemy = party === a ? b : a;
  if (enemy.row !== "front") return false;
  // In a direction that nobody holds, the centre is the front.
  if (!isCentre(party)) return party.lane === enemy.lane;
  const front = areaAt(state, "party", "front", enemy.lane);
  return !membersOf(state).some((each) => isStanding(each) && sameArea(areaOf(state, each), front));
}

export function inMelee(state: BattleState, user: Fighter, target: Fighter): boolean {
  const from = areaOf(state, user);
  const to = areaOf(state, target);
  return sameArea(from, to) || adjoins(state, from, to);
}

const isEngaged = (state: BattleState, fighter: Fighter): boolean =>
  standingOn(state, otherSide(sideOf(fighter))).some((each) => inMelee(state, fighter, each));

/** With nobody left in her own direction she may turn to another. */
export function isWithinAStep(state: BattleState, fighter: Fighter, to: Area): boolean {
  const from = areaOf(state, fighter);
  if (sameArea(from, to)) return false;
  return (
    !roundOf(state) ||
    adjoins(state, from, to) ||
    (from.row === "front" && to.row === "front" && !isEngaged(state, fighter))
  );
}

/** Why she may not go there. Before the battle she takes any place, so long as somebody is in front. */
export function moveWarning(state: BattleState, fighter: Fighter, to: Area): Refusal | undefined {
  const from = areaOf(state, fighter);
  const { name } = fighter;
  const isLast = from.row === "front" && isStanding(fighter) && standingIn(state, from).length === 1;
  const inFront = standingOn(state, from.side).filter(({ values }) => values.row === "front").length;
  const leavesGap = from.side === "enemy" || inFront === 1 || (roundOf(state) > 0 && isEngaged(state, fighter));
  if (isLast && to.row === "back" && leavesGap) return no("lastInFront", { name });
  return isWithinAStep(state, fighter, to) ? undefined : no("notAdjacent", { name });
}

/** A back row with nobody standing in front of it becomes the front. */
export function closeRanks(context: BattleContext): void {
  const { state } = context;
  if (roundOf(state) === 0) return;
  // A bit for each front row. The party has one back row, behind all of its lanes.
  const bitOf = (fighter: Fighter): number => (sideOf(fighter) === "party" ? 1 : 2 << areaOf(state, fighter).lane);
  const members = membersOf(state);
  let held = 0;
  for (const fighter of members) if (fighter.values.row === "front" && isStanding(fighter)) held |= bitOf(fighter);
  for (const fighter of members)
    if (
      fighter.values.row === "back" &&
      !(held & bitOf(fighter)) &&
      isStanding(fighter) &&
      context.writable(fighter.id)
    )
      context.ledger.set(fighter, "row", "front");
}

export function areasOf(state: BattleState): Area[] {
  const inLane = (lane: number): Area[] => [
    { side: "party", row: "front", lane },
    { side: "enemy", row: "front", lane },
    { side: "enemy", row: "back", lane },
  ];
  const areas: Area[] = [{ side: "party", row: "back", lane: 0 }];
  for (let lane = 0; lane < lanesOf(state); lane++) areas.push(...inLane(lane));
  return areas;
}
