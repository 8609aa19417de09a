import { sum } from "../../../engine/util/lines.ts";
import { readTurnState } from "../../../foundry/battle/combats.ts";
import type { Forecaster } from "../../../foundry/games/forecaster.ts";
import { sourceOf, update } from "../../../foundry/helpers/boundary.ts";
import type { Terms } from "../ai/simulation.ts";
import { bestRow } from "../ai/worth.ts";
import { asCharacter, isEnemy } from "../data/actors.ts";
import { isHeroine } from "../data/heroine.ts";
import { itemsOf } from "../data/items.ts";
import { moveFrom, readFighter } from "../data/read-fighter.ts";
import { compareDice, asWritten } from "../data/settings.ts";
import { CRISIS } from "../rules/vocabulary.ts";
import { notesOf } from "./cards/changes.ts";
import Worker from "./forecast-worker.ts?worker&inline";
import { isOnAutopilot } from "../../../foundry/autopilot/switches.ts";

/** A boss counts for about this many more levels than another monster. */
const BOSS_LEVELS = 4.5;

export const forecaster: Forecaster = {
  game: CRISIS,
  Worker,
  hasActs: true,
  notes: notesOf,
  sideOf: (actor) => (isEnemy(asCharacter(actor)) ? "enemy" : "party"),
  async read(actor, combat) {
    const fighter = await readFighter(asCharacter(actor), combat);
    // The forecast must not count on Acts that the autopilot will not take for her.
    return isOnAutopilot(actor) && !isEnemy(asCharacter(actor)) && !fighter.orders?.acts
      ? { ...fighter, acts: [] }
      : fighter;
  },
  terms: ({ acts, combat }): Terms => ({
    acts,
    compareDice: compareDice.value,
    asWritten: asWritten.value,
    placed: combat !== null,
    clock: combat?.round ? readTurnState(combat) : undefined,
  }),
  risksWorse: (actor) => isHeroine(actor) && !isEnemy(actor),
  threatOf(actor) {
    const unique = sourceOf(actor, "system.boss") === true;
    return isHeroine(actor) ? null : { threat: asCharacter(actor).system.level + (unique ? BOSS_LEVELS : 0), unique };
  },
  matchFor: (party) => ({
    threat: Math.round(sum(party.map((actor) => asCharacter(actor).system.level)) / party.length),
    size: Math.round(party.length * 2),
  }),
  moves: (actor) =>
    itemsOf(actor, "weapon", "spell", "crisisAbility")
      .map(moveFrom)
      .filter(({ timing }) => timing !== "passive"),
  place: async (actor) => update(actor, { "system.row": bestRow(await readFighter(asCharacter(actor), undefined)) }),
  hasFled: async (actor, combat) => (await readFighter(asCharacter(actor), combat)).values.fled,
};
