/** Puts the world before the battle's rules, for `core/table` to run and for cards and the board to show. */
import { amendmentId, checkOf, contestAnswers } from "../../core/dice/contest.ts";
import { actorAt, sourceOf } from "../../core/foundry/boundary.ts";
import { flagPath } from "../../core/foundry/system.ts";
import { t } from "../../core/foundry/text.ts";
import { Ledger } from "../../core/steps/ledger.ts";
import { isDeedOf } from "../../core/table/card.ts";
import { actorsIn, type Battlefield, combatAt, readClock, rollCall } from "../../core/table/combats.ts";
import { copiesFor } from "../../core/table/copies.ts";
import { messagesAfter } from "../../core/table/message-order.ts";
import { combatFor, type Means, type Rulebook, type Saving, type Scope } from "../../core/table/rulebook.ts";
import { confirmChanges } from "../../core/table/settings.ts";
import { writeClock } from "../../core/table/write-clock.ts";
import { settle } from "../rules/battle/settle.ts";
import { rule } from "../rules/battle/step.ts";
import { castOf, type CrisisStory } from "../rules/battle/stories.ts";
import { undoBar } from "../rules/battle/undoing.ts";
import { type Battle, type Check, limitsOf, piecesOf, type Play, type World } from "../rules/battle/world.ts";
import { isCharacter, party } from "./cast.ts";
import { readFighter, readTrap } from "./read-fighter.ts";
import { compareDice } from "./settings.ts";
import { isTrap } from "./trap.ts";
import { writeFighter, writeTrap } from "./write-fighter.ts";

function readBattle(combat: Battlefield): Battle {
  return {
    kind: "battle",
    id: combat.uuid,
    name: t("MH.Table.Battle"),
    members: rollCall(actorsIn(combat).filter(isCharacter)),
    values: {
      clock: readClock(combat),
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
    (each) => each.id !== amendmentId(id) && (isDeedOf(each, check.actor) || checkOf(each)?.actor === check.actor),
  );
  const settled = wentOn || contestAnswers(message).length > 0 || message.blind;
  return { by: check.actor, roll: check.roll, open: !settled && (message.isAuthor || Boolean(game.users.activeGM)) };
}

export async function readPlay(scope: Scope, means: Means): Promise<Play> {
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
  const world: World = { fighters, traps, battle: combat ? readBattle(combat) : null, check, options };
  return { ...means, world, ledger: new Ledger(piecesOf(world), limitsOf, scope.record) };
}

async function write({ world }: Play, id: string, saving: Saving): Promise<void> {
  const piece = piecesOf(world).find((each) => each.id === id);
  const actor = actorAt(id);
  const combat = combatAt(id);
  if (piece?.kind === "battle" && combat) {
    const { clock, lanes, split } = piece.values;
    await writeClock(combat, clock, saving, { [flagPath("lanes")]: lanes, [flagPath("split")]: split });
  } else if (piece?.kind === "trap") await writeTrap(piece, saving);
  else if (piece && "moves" in piece && actor) await writeFighter(actor, piece, world.battle?.id ?? "", saving);
}

export const rulebook: Rulebook = {
  castOf,
  async read(scope, means) {
    const play = await readPlay(scope, means);
    return {
      subjects: piecesOf(play.world),
      ledger: play.ledger,
      rule: (choice, story: CrisisStory | null) => rule(play, choice, story),
      undoBar: (story: CrisisStory) => undoBar(play, story),
      settle: () => settle(play),
      write: (id, saving) => write(play, id, saving),
    };
  },
};
