import type { Forecaster } from "../../../foundry/games/forecaster.ts";
import { sourceOf } from "../../../foundry/helpers/boundary.ts";
import type { Terms } from "../ai/simulation.ts";
import { asCharacter, isKnight } from "../data/actors.ts";
import { readState } from "../data/adapter.ts";
import { readFighter } from "../data/fighters.ts";
import { powersOf } from "../data/power.ts";
import { treeOf } from "../rules/powers.ts";
import { EFFECTS, GARDEN } from "../rules/vocabulary.ts";
import { notesOf } from "./cards/parts.ts";
import Worker from "./forecast-worker.ts?worker&inline";

export const forecaster: Forecaster = {
  game: GARDEN,
  Worker,
  hasActs: false,
  sideOf: (actor) => (isKnight(asCharacter(actor)) ? "party" : "enemy"),
  read: (actor) => Promise.resolve(readFighter(asCharacter(actor))),
  terms: ({ combat }): Terms => (combat?.round && readState({ ids: [], battle: combat.uuid }).battle?.values) || null,
  risksWorse: isKnight,
  threatOf(actor) {
    const { drive, heart, hp } = asCharacter(actor).system;
    return {
      threat: drive + heart + hp.max,
      unique: ["noble", "queen"].includes(String(sourceOf(actor, "system.rank"))),
    };
  },
  // About that of a soldier.
  matchFor: ({ length }) => ({ threat: 13, size: length }),
  moves: (actor) =>
    treeOf(powersOf(actor)).flatMap(({ power, dormant }) =>
      dormant || EFFECTS[power.effect].use !== "passive" ? power : [],
    ),
  notes: notesOf,
};
