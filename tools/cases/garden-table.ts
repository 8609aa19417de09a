/** A battle of Heaven's Garden with no Foundry, in which cases and tests make choices with loaded dice. */
import { NOT_BEGUN, turnKey } from "../../src/engine/turn-state.ts";
import { type Fighter, FRESH_COMBAT_STATE } from "../../src/games/garden/rules/battle/fighter.ts";
import type { GardenRecord } from "../../src/games/garden/rules/battle/records.ts";
import { settle } from "../../src/games/garden/rules/battle/settle.ts";
import {
  type Battle,
  type BattleEntity,
  battleOf,
  type BattleState,
  entitiesOf,
  limitsOf,
} from "../../src/games/garden/rules/battle/state.ts";
import { rule, validate } from "../../src/games/garden/rules/engine.ts";
import type { Power } from "../../src/games/garden/rules/powers.ts";
import { KNIGHT_HP } from "../../src/games/garden/rules/vocabulary.ts";
import { LoadedTable, type Played } from "./loaded-table.ts";

export type Sketch = Partial<Omit<Fighter, "values"> & Fighter["values"]>;

export function fighter(id: string, sketch: Sketch = {}): Fighter {
  const {
    kind = "knight",
    drive = 3,
    heart = 3,
    maxHp = KNIGHT_HP,
    powers = [],
    presence = "here",
    ...values
  } = sketch;
  const named = { id, name: id, img: "", otherName: "", otherImg: "", battle: "battle" };
  const fresh = { ...FRESH_COMBAT_STATE, hp: maxHp, warmth: heart, transformed: true };
  return { ...named, kind, drive, heart, maxHp, powers, presence, values: { ...fresh, ...values } };
}

/** Its id is its effect. */
export function power(effect: Power["effect"], cost = 0, bonus = 0): Power {
  const named = { id: effect, type: "power", name: effect, slug: effect, img: "" };
  return { ...named, effect, cost, bonus, parent: "", raises: "unchosen", merchandise: false };
}

export class GardenTable extends LoadedTable<BattleState, BattleEntity, GardenRecord> {
  constructor(fighters: Fighter[], inBattle = true) {
    const members = fighters.map(({ id }) => id);
    const battle: Battle = { kind: "battle", id: "battle", name: "", members, values: { clock: NOT_BEGUN } };
    super(
      { fighters, battle: inBattle ? battle : null, confirm: false },
      { entitiesOf, limitsOf, rule, validate, settle },
    );
  }

  /** Moves the clock, as with `endTurn` or `backTurn`. The faces are the next round's initiative. */
  tick(kind: string, faces: number[] = []): Played<GardenRecord> {
    return this.play({ kind, option: turnKey(battleOf(this.state).values.clock) }, faces);
  }
}
