import { type BattleAdapter, combatFor, readBaseState, type Scope } from "../../../foundry/battle/adapter.ts";
import { isActionOf } from "../../../foundry/battle/card.ts";
import { actorsIn } from "../../../foundry/battle/combats.ts";
import { copiesFor } from "../../../foundry/battle/copies.ts";
import { messagesAfter } from "../../../foundry/battle/message-order.ts";
import { amendmentId, checkOf, contestAnswers } from "../../../foundry/dice/contest.ts";
import { actorAt, sourceOf } from "../../../foundry/helpers/boundary.ts";
import { flagPath } from "../../../foundry/helpers/system.ts";
import type { BattleState, Check } from "../rules/battle/state.ts";
import type { CrisisChoice } from "../rules/choices.ts";
import { engine } from "../rules/engine.ts";
import { CRISIS } from "../rules/vocabulary.ts";
import { isCharacter, party } from "./actors.ts";
import { isType } from "./items.ts";
import { readFighter, readTrap } from "./read-fighter.ts";
import { compareDice, asWritten } from "./settings.ts";
import { isTrap } from "./trap.ts";
import { writeFighter, writeTrap } from "./write-fighter.ts";

const readFormation = (combat: Combat.Implementation): { lanes: number; split: boolean } => ({
  lanes: Number(sourceOf(combat, flagPath("lanes")) ?? 1),
  split: sourceOf(combat, flagPath("split")) === true,
});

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

export async function readState(scope: Scope): Promise<BattleState> {
  const check = readCheck(scope.check);
  const combat = combatFor(scope);
  const named = [...scope.ids, check?.by ?? ""].flatMap((id) => actorAt(id) ?? []);
  const all = [...(combat ? [...actorsIn(combat), ...copiesFor(combat)] : []), ...party(), ...named];
  const actors = [...new Map(all.map((actor) => [actor.uuid, actor])).values()];
  const [fighters, scenery] = await Promise.all([
    Promise.all(actors.filter(isCharacter).map((actor) => readFighter(actor, combat))),
    Promise.all(actors.filter(isTrap).map(readTrap)),
  ]);
  return {
    ...readBaseState(combat, isCharacter, readFormation),
    fighters,
    scenery,
    check,
    compareDice: compareDice.value,
    asWritten: asWritten.value,
  };
}

export const adapter: BattleAdapter<BattleState, CrisisChoice> = {
  game: CRISIS,
  engine,
  read: readState,
  write: (actor, entity, write, { battle }) =>
    entity.kind === "trap" ? writeTrap(entity, write) : writeFighter(actor, entity, battle?.id ?? "", write),
  summons: {
    of: (item) => (isType(item, "spell") && item.system.special.kind === "summons" ? item.system.special : undefined),
    pack: "crisis-monsters",
    fresh: { hp: { value: null }, mp: { value: null } },
  },
  battleFlags: ({ values: { lanes, split } }) => ({ [flagPath("lanes")]: lanes, [flagPath("split")]: split }),
};
