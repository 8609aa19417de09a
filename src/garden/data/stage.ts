/** Puts the world before the battle's rules, for `core/table` to run and for cards and the board to show. */
import { actorAt, sourceOf } from "../../core/foundry/boundary.ts";
import { flagPath } from "../../core/foundry/system.ts";
import { t } from "../../core/foundry/text.ts";
import { Ledger } from "../../core/steps/ledger.ts";
import { momentAt } from "../../core/steps/turns.ts";
import { cardsIn } from "../../core/table/card.ts";
import { actorsIn, type Battlefield, combatAt, readClock, rollCall } from "../../core/table/combats.ts";
import { combatFor, type Means, type Saving, type Scope, type Stage } from "../../core/table/rulebook.ts";
import { confirmChanges } from "../../core/table/settings.ts";
import { writeClock } from "../../core/table/write-clock.ts";
import { settle } from "../rules/battle/settle.ts";
import { rule, undoBar } from "../rules/battle/step.ts";
import type { GardenStory } from "../rules/battle/stories.ts";
import { type Battle, findFighter, limitsOf, piecesOf, type Play, type RangeKey } from "../rules/battle/world.ts";
import { isCharacter, party } from "./cast.ts";
import { readFighter, writeFighter } from "./fighters.ts";

/** Stored as a list of pairs, because a key holds UUIDs and Foundry would split it at their dots. */
type StoredRanges = { pair: RangeKey; range: number }[];

function readBattle(combat: Battlefield): Battle {
  const ranges = (sourceOf(combat, flagPath("ranges")) ?? []) as StoredRanges;
  return {
    kind: "battle",
    id: combat.uuid,
    name: t("MH.Table.Battle"),
    members: rollCall(actorsIn(combat).filter(isCharacter)),
    values: { ...Object.fromEntries(ranges.map(({ pair, range }) => [pair, range])), clock: readClock(combat) },
  };
}

function waitsForDefence(combat: Battlefield): boolean {
  const moment = momentAt(readClock(combat));
  return cardsIn<GardenStory>(combat.uuid).some(
    ({ story }) =>
      story.kind === "use" &&
      story.moment === moment &&
      !story.interrupter &&
      story.rows.some(({ state, target }) => state === "open" && actorAt(target)),
  );
}

export function readPlay(scope: Scope, means: Means): Play {
  const combat = combatFor(scope);
  const members = combat ? actorsIn(combat) : [];
  const actors = new Set([...members, ...party(), ...scope.ids.flatMap((id) => actorAt(id) ?? [])]);
  const world = {
    fighters: [...actors]
      .filter(isCharacter)
      .map((actor) => readFighter(actor, members.includes(actor) ? combat : undefined)),
    battle: combat ? readBattle(combat) : null,
    confirm: confirmChanges.value,
    unanswered: scope.kind === "endTurn" && combat !== undefined && waitsForDefence(combat),
  };
  return { ...means, world, ledger: new Ledger(piecesOf(world), limitsOf, scope.record) };
}

async function write({ world }: Play, id: string, saving: Saving): Promise<void> {
  const [actor, fighter] = [actorAt(id), findFighter(world, id)];
  const combat = combatAt(id);
  if (isCharacter(actor) && fighter) await writeFighter(actor, fighter, saving);
  else if (combat && world.battle) {
    const { clock, ...pairs } = world.battle.values;
    const ranges = Object.entries(pairs).flatMap(([pair, range]) => (range === null ? [] : { pair, range }));
    await writeClock(combat, clock, saving, { [flagPath("ranges")]: ranges });
  }
}

export function stageOf(scope: Scope, means: Means): Stage {
  const play = readPlay(scope, means);
  return {
    subjects: piecesOf(play.world),
    ledger: play.ledger,
    rule: (choice, story: GardenStory | null) => rule(play, choice, story),
    undoBar: (story: GardenStory) => undoBar(play, story),
    settle: () => settle(play),
    write: (id, saving) => write(play, id, saving),
  };
}
