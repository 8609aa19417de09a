import { worldActors } from "../../../foundry/battle/actors.ts";
import { type BattleAdapter, combatFor, readBaseState, type Scope } from "../../../foundry/battle/adapter.ts";
import { actorsIn } from "../../../foundry/battle/combats.ts";
import { unlinkedActors } from "../../../foundry/battle/tokens.ts";
import { actorAt } from "../../../foundry/helpers/boundary.ts";
import type { BattleState } from "../rules/battle/state.ts";
import type { CatgirlChoice } from "../rules/choices.ts";
import { engine } from "../rules/engine.ts";
import { CATGIRL } from "../rules/vocabulary.ts";
import { isAvenger } from "./avenger.ts";
import { readAvenger, writeAvenger } from "./avengers.ts";
import { sceneLog } from "./scene-log.ts";
import { checkRules, realistic, scene } from "./settings.ts";

export function readState(scope: Scope): BattleState {
  const combat = combatFor(scope);
  const everyone =
    scope.kind === "endScene" || scope.kind === "changeMode" ? [...worldActors(), ...unlinkedActors()] : [];
  const actors = new Set([...(combat ? actorsIn(combat) : []), ...scope.ids.map(actorAt), ...everyone]);
  return {
    ...readBaseState(combat, isAvenger, () => ({})),
    fighters: [...actors].filter(isAvenger).map((actor) => readAvenger(actor, combat, scope.kind !== undefined)),
    scenery: [sceneLog(scope.kind === "endScene")],
    realistic: realistic.value,
    checks: checkRules(),
  };
}

export const adapter: BattleAdapter<BattleState, CatgirlChoice> = {
  game: CATGIRL,
  engine,
  read: readState,
  write: (actor, entity, write) => ("maxHp" in entity ? writeAvenger(actor, entity, write) : Promise.resolve()),
  writeWorld: ({ scenery: [{ values }] }) => scene.set(values.scene),
};
