/** A scene of Catgirl Avengers with no Foundry, in which cases and tests make choices with loaded dice. */
import { emptyState, WORLD } from "../../src/engine/state.ts";
import type { Ability, Avenger } from "../../src/games/catgirl/rules/avenger.ts";
import type { BattleState } from "../../src/games/catgirl/rules/battle/state.ts";
import { HOUSE_RULES } from "../../src/games/catgirl/rules/checks.ts";
import type { CatgirlChoice } from "../../src/games/catgirl/rules/choices.ts";
import { engine } from "../../src/games/catgirl/rules/engine.ts";
import { LoadedTable } from "./loaded-table.ts";

export function avenger(id: string, sketch: Partial<Omit<Avenger, "values">> = {}): Avenger {
  const { maxHp = 9 } = sketch;
  const values = {
    hp: maxHp,
    real: 0,
    acted: "",
    badge: "fine",
    hindered: false,
    felled: false,
    healed: false,
    fumbled: false,
  };
  const usual = { kind: "catgirl", played: true, rollsOwn: sketch.played ?? true, presence: "here", bod: 7 } as const;
  return {
    id,
    name: id,
    img: "",
    maxHp,
    characteristics: [],
    abilities: [],
    ...usual,
    ...sketch,
    values,
  };
}

export function ability(id: string, sketch: Partial<Ability> = {}): Ability {
  const named = { id, type: "talent", name: id, slug: id, img: "", talent: "" };
  const flags = { save: false, area: false, equipped: true };
  return {
    ...named,
    ...flags,
    use: "attack",
    rating: 6,
    source: "unskilled",
    formula: "1D",
    difficulty: "average",
    ...sketch,
  };
}

export function catgirlTable(fighters: Avenger[], realistic: boolean): LoadedTable<BattleState, CatgirlChoice> {
  const scene = { id: WORLD, name: "", formerly: "", minutes: 0, rolls: 0, values: { scene: "" } };
  return new LoadedTable(engine, {
    ...emptyState(),
    fighters,
    battle: null,
    realistic,
    scenery: [scene],
    checks: HOUSE_RULES,
  });
}
