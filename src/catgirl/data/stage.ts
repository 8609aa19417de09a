/** Puts the world before the rules, for `core/table` to run and for sheets and cards to show. */
import { actorAt } from "../../core/foundry/boundary.ts";
import { t } from "../../core/foundry/text.ts";
import { Ledger } from "../../core/steps/ledger.ts";
import { worldActors } from "../../core/table/cast.ts";
import { unlinkedActors } from "../../core/table/tokens.ts";
import { actorsIn, combatAt, readClock, rollCall } from "../../core/table/combats.ts";
import { combatFor, type Means, type Saving, type Scope, type Stage } from "../../core/table/rulebook.ts";
import { confirmChanges } from "../../core/table/settings.ts";
import { writeClock } from "../../core/table/write-clock.ts";
import { rule, settle, undoBar } from "../rules/scene/step.ts";
import type { CatgirlStory } from "../rules/scene/stories.ts";
import { findAvenger, limitsOf, piecesOf, type Play, type World } from "../rules/scene/world.ts";
import { isAvenger } from "./avenger.ts";
import { readAvenger, writeAvenger } from "./avengers.ts";
import { sceneLog } from "./scene-log.ts";
import { checkRules, realistic } from "./settings.ts";

export function readPlay(scope: Scope, means: Means): Play {
  const combat = combatFor(scope);
  const members = (combat ? actorsIn(combat) : []).filter(isAvenger);
  const everyone =
    scope.kind === "endScene" || scope.kind === "changeMode" ? [...worldActors(), ...unlinkedActors()] : [];
  const actors = new Set([...members, ...scope.ids.map(actorAt), ...everyone]);
  const world: World = {
    avengers: [...actors].filter(isAvenger).map((actor) => readAvenger(actor, combat)),
    brawl: combat
      ? {
          type: "brawl",
          id: combat.uuid,
          name: t("MH.Table.Battle"),
          members: rollCall(members),
          values: { clock: readClock(combat) },
        }
      : null,
    scene: sceneLog(scope.kind === "endScene"),
    realistic: realistic.value,
    checks: checkRules(),
    confirm: confirmChanges.value,
  };
  return { ...means, world, ledger: new Ledger(piecesOf(world), limitsOf, scope.record) };
}

async function write({ world }: Play, id: string, saving: Saving): Promise<void> {
  const [actor, avenger] = [actorAt(id), findAvenger(world, id)];
  if (isAvenger(actor) && avenger) await writeAvenger(actor, avenger, saving);
  const combat = combatAt(id);
  if (combat && world.brawl) await writeClock(combat, world.brawl.values.clock, saving);
}

export function stageOf(scope: Scope, means: Means): Stage {
  const play = readPlay(scope, means);
  const { world, ledger } = play;
  return {
    ledger,
    subjects: piecesOf(world),
    write: (id, saving) => write(play, id, saving),
    settle: () => settle(play),
    undoBar: (story: CatgirlStory) => undoBar(play, story),
    rule: (choice, story: CatgirlStory | null) => rule(play, choice, story),
  };
}
