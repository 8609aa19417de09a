/** Puts the world before the battle's rules, for `core/table` to run and for cards and the board to show. */
import { Ledger } from "../../../engine/ledger.ts";
import { momentAt } from "../../../engine/turns.ts";
import {
  type Caller,
  combatFor,
  type EntityWrite,
  type Scope,
  type Transaction,
} from "../../../foundry/battle/adapter.ts";
import { cardsIn } from "../../../foundry/battle/card.ts";
import { actorsIn, combatAt, memberIds, readTurnState } from "../../../foundry/battle/combats.ts";
import { writeTurnState } from "../../../foundry/battle/write-turn-state.ts";
import { actorAt, sourceOf } from "../../../foundry/helpers/boundary.ts";
import { flagPath } from "../../../foundry/helpers/system.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { confirmChanges } from "../../../foundry/settings.ts";
import type { GardenRecord } from "../rules/battle/records.ts";
import { settle } from "../rules/battle/settle.ts";
import {
  type Battle,
  type BattleContext,
  entitiesOf,
  findFighter,
  limitsOf,
  type RangeKey,
} from "../rules/battle/state.ts";
import { rule, undoRefusal } from "../rules/engine.ts";
import { isCharacter, party } from "./actors.ts";
import { readFighter, writeFighter } from "./fighters.ts";

/** Stored as a list of pairs, because a key holds UUIDs and Foundry would split it at their dots. */
type StoredRanges = { pair: RangeKey; range: number }[];

function readBattle(combat: Combat.Implementation): Battle {
  const ranges = (sourceOf(combat, flagPath("ranges")) ?? []) as StoredRanges;
  return {
    kind: "battle",
    id: combat.uuid,
    name: t("MH.Table.Battle"),
    members: memberIds(actorsIn(combat).filter(isCharacter)),
    values: { ...Object.fromEntries(ranges.map(({ pair, range }) => [pair, range])), clock: readTurnState(combat) },
  };
}

function waitsForDefence(combat: Combat.Implementation): boolean {
  const moment = momentAt(readTurnState(combat));
  return cardsIn<GardenRecord>(combat.uuid).some(
    ({ record }) =>
      record.kind === "use" &&
      record.moment === moment &&
      !record.interrupter &&
      record.rows.some(({ state, target }) => state === "open" && actorAt(target)),
  );
}

export function readContext(scope: Scope, caller: Caller): BattleContext {
  const combat = combatFor(scope);
  const members = combat ? actorsIn(combat) : [];
  const actors = new Set([...members, ...party(), ...scope.ids.flatMap((id) => actorAt(id) ?? [])]);
  const state = {
    fighters: [...actors]
      .filter(isCharacter)
      .map((actor) => readFighter(actor, members.includes(actor) ? combat : undefined)),
    battle: combat ? readBattle(combat) : null,
    confirm: confirmChanges.value,
    unanswered: scope.kind === "endTurn" && combat !== undefined && waitsForDefence(combat),
  };
  return { ...caller, state, ledger: new Ledger(entitiesOf(state), limitsOf, scope.history) };
}

async function writeEntity({ state }: BattleContext, id: string, write: EntityWrite): Promise<void> {
  const [actor, fighter] = [actorAt(id), findFighter(state, id)];
  const combat = combatAt(id);
  if (isCharacter(actor) && fighter) await writeFighter(actor, fighter, write);
  else if (combat && state.battle) {
    const { clock, ...pairs } = state.battle.values;
    const ranges = Object.entries(pairs).flatMap(([pair, range]) => (range === null ? [] : { pair, range }));
    await writeTurnState(combat, clock, write, { [flagPath("ranges")]: ranges });
  }
}

export function transactionOf(scope: Scope, caller: Caller): Transaction {
  const context = readContext(scope, caller);
  return {
    entities: entitiesOf(context.state),
    ledger: context.ledger,
    rule: (choice, record: GardenRecord | null) => rule(context, choice, record),
    undoRefusal: (record: GardenRecord) => undoRefusal(context, record),
    settle: () => settle(context),
    write: (id, write) => writeEntity(context, id, write),
  };
}
