/** A battle of Heaven's Garden with no Foundry, in which cases and tests make choices with loaded dice. */
import type { Card } from "../../src/engine/card.ts";
import { battleAmong, emptyState, momentIn } from "../../src/engine/state.ts";
import { type Fighter, FRESH_COMBAT_STATE } from "../../src/games/garden/rules/battle/fighter.ts";
import type { BattleState } from "../../src/games/garden/rules/battle/state.ts";
import type { GardenChoice } from "../../src/games/garden/rules/choices.ts";
import { engine } from "../../src/games/garden/rules/engine.ts";
import type { Power } from "../../src/games/garden/rules/powers.ts";
import { KNIGHT_HP } from "../../src/games/garden/rules/vocabulary.ts";
import { LoadedTable } from "./loaded-table.ts";

export type Sketch = Partial<Omit<Fighter, "values"> & Fighter["values"]>;

export function fighter(id: string, sketch: Sketch = {}): Fighter {
  const {
    kind = "knight",
    drive = 3,
    heart = 3,
    maxHp = KNIGHT_HP,
    powers = [],
    presence = "here",
    rollsOwn = kind === "knight",
    temperament,
    ...values
  } = sketch;
  const named = { id, name: id, img: "", otherName: "", battle: "battle" };
  const fresh = { ...FRESH_COMBAT_STATE, hp: maxHp, warmth: heart, transformed: true };
  return {
    ...named,
    kind,
    drive,
    heart,
    maxHp,
    powers,
    presence,
    rollsOwn,
    temperament,
    values: { ...fresh, ...values },
  };
}

/** Its id is its effect. */
export function power(effect: Power["effect"], cost = 0, bonus = 0): Power {
  const named = { id: effect, type: "power", name: effect, slug: effect, img: "" };
  return { ...named, effect, cost, bonus, parent: "", raises: "unchosen", merchandise: false };
}

export class GardenTable extends LoadedTable<BattleState, GardenChoice> {
  constructor(fighters: Fighter[], inBattle = true) {
    super(engine, { ...emptyState(), fighters, battle: inBattle ? battleAmong(fighters, {}) : null });
  }

  /** Moves the turn, as with `endTurn` or `backTurn`. The faces are the next round's initiative. */
  tick(kind: string, faces: number[] = []): Card | null {
    return this.play({ kind, option: momentIn(this.state) }, faces);
  }
}
