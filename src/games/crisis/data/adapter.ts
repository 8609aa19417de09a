/** Puts the world before the battle's rules, for `core/table` to run and for cards and the board to show. */
import { Ledger } from "../../../engine/ledger.ts";
import {
  type BattleAdapter,
  type Caller,
  combatFor,
  type EntityWrite,
  type Scope,
} from "../../../foundry/battle/adapter.ts";
import { isActionOf } from "../../../foundry/battle/card.ts";
import { actorsIn, combatAt, memberIds, readTurnState } from "../../../foundry/battle/combats.ts";
import { copiesFor } from "../../../foundry/battle/copies.ts";
import { messagesAfter } from "../../../foundry/battle/message-order.ts";
import { writeTurnState } from "../../../foundry/battle/write-turn-state.ts";
import { amendmentId, checkOf, contestAnswers } from "../../../foundry/dice/contest.ts";
import { actorAt, sourceOf } from "../../../foundry/helpers/boundary.ts";
import { flagPath } from "../../../foundry/helpers/system.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { confirmChanges } from "../../../foundry/settings.ts";
import { type CrisisRecord, participantsOf } from "../rules/battle/records.ts";
import { settle } from "../rules/battle/settle.ts";
import {
  type Battle,
  type BattleContext,
  type BattleState,
  type Check,
  entitiesOf,
  limitsOf,
} from "../rules/battle/state.ts";
import { undoRefusal } from "../rules/battle/undoing.ts";
import { rule } from "../rules/engine.ts";
import { isCharacter, party } from "./actors.ts";
import { readFighter, readTrap } from "./read-fighter.ts";
import { compareDice } from "./settings.ts";
import { isTrap } from "./trap.ts";
import { writeFighter, writeTrap } from "./write-fighter.ts";

function readBattle(combat: Combat.Implementation): Battle {
  return {
    kind: "battle",
    id: combat.uuid,
    name: t("MH.Table.Battle"),
    members: memberIds(actorsIn(combat).filter(isCharacter)),
    values: {
      clock: readTurnState(combat),
      lanes: Number(sourceOf(combat, flagPath("lanes")) ?? 1),
      split: sourceOf(combat, flagPath("split")) === true,
    },
  };
}

function readCheck(id = ""): Check | null {
  const message = game.messages.get(id);
  const check = message && checkOf(message);
  if (!check) return null;
  const wentOn = messagesAfter(message).some(
    (each) => each.id !== amendmentId(id) && (isActionOf(each, check.actor) || checkOf(each)?.actor === check.actor),
  );
  const settled = wentOn || contestAnswers(message).length > 0 || message.blind;
  return { by: check.actor, roll: check.roll, open: !settled && (message.isAuthor || Boolean(game.users.activeGM)) };
}

export async function readContext(scope: Scope, caller: Caller): Promise<BattleContext> {
  const check = readCheck(scope.check);
  const combat = combatFor(scope);
  const named = [...scope.ids, check?.by ?? ""].flatMap((id) => actorAt(id) ?? []);
  const all = [...(combat ? [...actorsIn(combat), ...copiesFor(combat)] : []), ...party(), ...named];
  const actors = [...new Map(all.map((actor) => [actor.uuid, actor])).values()];
  const [fighters, traps] = await Promise.all([
    Promise.all(actors.filter(isCharacter).map((actor) => readFighter(actor, combat))),
    Promise.all(actors.filter(isTrap).map(readTrap)),
  ]);
  const options = { compareDice: compareDice.value, confirm: confirmChanges.value };
  const state: BattleState = { fighters, traps, battle: combat ? readBattle(combat) : null, check, options };
  return { ...caller, state, ledger: new Ledger(entitiesOf(state), limitsOf, scope.history) };
}

async function writeEntity({ state }: BattleContext, id: string, write: EntityWrite): Promise<void> {
  const entity = entitiesOf(state).find((each) => each.id === id);
  const actor = actorAt(id);
  const combat = combatAt(id);
  if (entity?.kind === "battle" && combat) {
    const { clock, lanes, split } = entity.values;
    await writeTurnState(combat, clock, write, { [flagPath("lanes")]: lanes, [flagPath("split")]: split });
  } else if (entity?.kind === "trap") await writeTrap(entity, write);
  else if (entity && "moves" in entity && actor) await writeFighter(actor, entity, state.battle?.id ?? "", write);
}

export const adapter: BattleAdapter = {
  participantsOf,
  async read(scope, caller) {
    const context = await readContext(scope, caller);
    return {
      entities: entitiesOf(context.state),
      ledger: context.ledger,
      rule: (choice, record: CrisisRecord | null) => rule(context, choice, record),
      undoRefusal: (record: CrisisRecord) => undoRefusal(context, record),
      settle: () => settle(context),
      write: (id, write) => writeEntity(context, id, write),
    };
  },
};
