/** Puts the world before the rules, for `core/table` to run and for sheets and cards to show. */
import { Ledger } from "../../../engine/ledger.ts";
import { worldActors } from "../../../foundry/battle/actors.ts";
import {
  type Caller,
  combatFor,
  type EntityWrite,
  type Scope,
  type Transaction,
} from "../../../foundry/battle/adapter.ts";
import { actorsIn, combatAt, memberIds, readTurnState } from "../../../foundry/battle/combats.ts";
import { unlinkedActors } from "../../../foundry/battle/tokens.ts";
import { writeTurnState } from "../../../foundry/battle/write-turn-state.ts";
import { actorAt } from "../../../foundry/helpers/boundary.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { confirmChanges } from "../../../foundry/settings.ts";
import type { CatgirlRecord } from "../rules/battle/records.ts";
import { type BattleContext, type BattleState, entitiesOf, findAvenger, limitsOf } from "../rules/battle/state.ts";
import { rule, settle, undoRefusal } from "../rules/engine.ts";
import { isAvenger } from "./avenger.ts";
import { readAvenger, writeAvenger } from "./avengers.ts";
import { sceneLog } from "./scene-log.ts";
import { checkRules, realistic } from "./settings.ts";

export function readContext(scope: Scope, caller: Caller): BattleContext {
  const combat = combatFor(scope);
  const members = (combat ? actorsIn(combat) : []).filter(isAvenger);
  const everyone =
    scope.kind === "endScene" || scope.kind === "changeMode" ? [...worldActors(), ...unlinkedActors()] : [];
  const actors = new Set([...members, ...scope.ids.map(actorAt), ...everyone]);
  const state: BattleState = {
    fighters: [...actors].filter(isAvenger).map((actor) => readAvenger(actor, combat)),
    battle: combat
      ? {
          type: "brawl",
          id: combat.uuid,
          name: t("MH.Table.Battle"),
          members: memberIds(members),
          values: { clock: readTurnState(combat) },
        }
      : null,
    scene: sceneLog(scope.kind === "endScene"),
    realistic: realistic.value,
    checks: checkRules(),
    confirm: confirmChanges.value,
  };
  return { ...caller, state, ledger: new Ledger(entitiesOf(state), limitsOf, scope.history) };
}

async function writeEntity({ state }: BattleContext, id: string, write: EntityWrite): Promise<void> {
  const [actor, avenger] = [actorAt(id), findAvenger(state, id)];
  if (isAvenger(actor) && avenger) await writeAvenger(actor, avenger, write);
  const combat = combatAt(id);
  if (combat && state.battle) await writeTurnState(combat, state.battle.values.clock, write);
}

export function transactionOf(scope: Scope, caller: Caller): Transaction {
  const context = readContext(scope, caller);
  const { state, ledger } = context;
  return {
    ledger,
    entities: entitiesOf(state),
    write: (id, write) => writeEntity(context, id, write),
    settle: () => settle(context),
    undoRefusal: (record: CatgirlRecord) => undoRefusal(context, record),
    rule: (choice, record: CatgirlRecord | null) => rule(context, choice, record),
  };
}
