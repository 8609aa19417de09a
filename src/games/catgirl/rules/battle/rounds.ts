/** Initiative, which is rolled once, and the passing of turns. */
import type { Place } from "../../../../engine/turn-state.ts";
import { cannot, Refusal } from "../../../../engine/util/refusal.ts";
import { sideOf } from "../avenger.ts";
import { canAct } from "../health.ts";
import { type CatgirlRecord, newRecord, type Rule } from "./records.ts";
import { type BattleContext, membersOf } from "./state.ts";
import * as turns from "../../../../engine/turns.ts";

function keeperOf(context: BattleContext): turns.TurnRules<CatgirlRecord> {
  const { battle } = context.state;
  if (!battle) throw cannot("noBattle");
  const {
    members,
    values: { clock },
  } = battle;
  const fighters = membersOf(context.state);
  const favoured = fighters.filter((each) => sideOf(each) === "party").map(({ id }) => id);
  const admit = (ids: string[]): Place[] =>
    turns.withInitiative(
      clock.order.filter(({ id }) => !ids.includes(id)),
      ids,
      ids.length ? context.roll(ids.length, 6) : [],
      favoured,
    );
  return {
    gm: context.gm,
    clock,
    members,
    admit,
    canAct: (id) => fighters.some((each) => each.id === id && canAct(each)),
    setClock: (next) => context.ledger.set(battle, "clock", next),
    openRound(round) {
      const order = admit(members.filter((id) => !clock.order.some((each) => each.id === id)));
      return { order, tell: () => ({ ...newRecord(context, ""), kind: "round", round, order }) };
    },
  };
}

/** `targets` are those whose dice were pressed in the tracker. Only the Headmistress rolls for someone again. */
const tidy: Rule = (context, { targets }) => {
  if (!context.state.battle) return { run: () => null };
  const keeper = keeperOf(context);
  const { clock, members } = keeper;
  const rolling = members.filter((id) => targets.includes(id));
  if (!rolling.length) return { run: () => turns.catchUp(keeper) };
  if (!context.gm && rolling.some((id) => !context.controls(id) || clock.order.some((each) => each.id === id)))
    throw new Refusal("MH.Table.GmOnly");
  return {
    run() {
      keeper.setClock({ ...clock, order: keeper.admit(rolling) });
      return null;
    },
  };
};

export const ROUND_RULES: Record<string, Rule> = {
  tidy,
  begin: (context) => turns.begin(keeperOf(context)),
  endTurn: (context, choice) => turns.endTurn(keeperOf(context), choice),
  backTurn: (context, choice) => turns.backTurn(keeperOf(context), choice),
  nextRound: (context, choice) => turns.nextRound(keeperOf(context), choice),
  backRound: (context, choice) => turns.backRound(keeperOf(context), choice),
  // The scene goes on after a brawl, until the Headmistress ends it.
  finish: () => ({ run: () => null }),
};
