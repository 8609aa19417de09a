/** A battle with no Foundry around it, for the cases and the rules' tests. It holds no rule. */
import { battleAmong, emptyState } from "../../src/engine/state.ts";
import { recordOf } from "../../src/engine/util/records.ts";
import {
  type Fighter,
  type FighterValues,
  FRESH_COMBAT_STATE,
  type Move,
  numbersFor,
} from "../../src/games/crisis/rules/battle/fighter.ts";
import type { BattleState } from "../../src/games/crisis/rules/battle/state.ts";
import type { CrisisChoice } from "../../src/games/crisis/rules/choices.ts";
import { engine } from "../../src/games/crisis/rules/engine.ts";
import type { Build } from "../../src/games/crisis/rules/numbers.ts";
import { BLANK_EFFECT, type Effect, STATS, STATUSES, TRACKS } from "../../src/games/crisis/rules/vocabulary.ts";
import { LoadedTable } from "./loaded-table.ts";

export function build(given: Partial<Build>): Build {
  return {
    level: 1,
    stats: recordOf(STATS, () => 0),
    base: { magical: 0 },
    directValue: null,
    bonuses: [],
    statuses: [],
    ...given,
  };
}

export function move(id: string, effects: Partial<Effect>[], given: Partial<Move> = {}): Move {
  return {
    ...{ id, slug: id, name: id, img: "", source: "weapon", timing: "full", cost: 0, reach: "ranged", target: "enemy" },
    effects: effects.map((effect) => ({ ...BLANK_EFFECT, ...effect })),
    ...given,
  };
}

type Given = Partial<Omit<Fighter, "build" | "values">> & { build?: Partial<Build>; values?: Partial<FighterValues> };

/** An unhurt heroine of a player, unless `given` says otherwise. */
export function fighter(id: string, given: Given = {}): Fighter {
  const made: Fighter = {
    ...{
      kind: "heroine",
      id,
      name: id,
      img: "",
      moves: [],
      acts: [],
      emotions: [],
      seals: [],
      armour: "worn",
      fullAp: {},
    },
    ...{
      attacker: { identity: id, name: id, masters: [] },
      boss: false,
      mpRecovery: null,
      presence: "here",
      copy: false,
    },
    ...given,
    build: build(given.build ?? {}),
    values: {
      ...FRESH_COMBAT_STATE,
      ...{ hp: 0, mp: 0, cp: 0, earned: 0, row: "front", fate: "none", felledBy: null, defeats: 0, markedBy: "" },
      allegiance: given.kind === "monster" ? "dark" : "player",
      ...recordOf(
        TRACKS.map((track) => `sp.${track}`),
        () => 0,
      ),
      ...recordOf(
        STATUSES.map((status) => `status.${status}`),
        () => false,
      ),
      ...recordOf(
        (given.acts ?? []).map((act) => `act.${act.id}`),
        () => false,
      ),
      ...given.fullAp,
    },
  };
  const { maxHp, maxMp } = numbersFor(made);
  Object.assign(made.values, { hp: maxHp.total, mp: maxMp.total }, given.values);
  return made;
}

export function battleState(
  fighters: Fighter[],
  options: Partial<Pick<BattleState, "compareDice" | "confirm">> = {},
): BattleState {
  const battle = battleAmong(fighters, { lanes: 1, split: false });
  return { ...emptyState(), fighters, battle, check: null, compareDice: false, ...options };
}

/** Unlike the other games' tables, it throws when it runs out of faces. */
export function crisisTable(state: BattleState): LoadedTable<BattleState, CrisisChoice> {
  const table = new LoadedTable(engine, state);
  table.roll = (count) => {
    if (table.faces.length < count) throw new Error("More dice were rolled than were given.");
    return table.faces.splice(0, count);
  };
  return table;
}
