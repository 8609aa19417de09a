/** A battle with no Foundry around it, for the cases and the rules' tests. It holds no rule. */
import { type Choice, choiceOf } from "../../src/engine/choice.ts";
import { type Change, Ledger } from "../../src/engine/ledger.ts";
import { NOT_BEGUN } from "../../src/engine/turn-state.ts";
import { recordOf } from "../../src/engine/util/records.ts";
import {
  type Fighter,
  type FighterValues,
  FRESH_COMBAT_STATE,
  type Move,
  numbersFor,
} from "../../src/games/crisis/rules/battle/fighter.ts";
import type { CrisisRecord } from "../../src/games/crisis/rules/battle/records.ts";
import {
  type BattleContext,
  type BattleState,
  entitiesOf,
  limitsOf,
} from "../../src/games/crisis/rules/battle/state.ts";
import { rule } from "../../src/games/crisis/rules/engine.ts";
import type { Build } from "../../src/games/crisis/rules/numbers.ts";
import { BLANK_EFFECT, type Effect, STATS, STATUSES, TRACKS } from "../../src/games/crisis/rules/vocabulary.ts";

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
      ...{ hp: 0, mp: 0, cp: 0, earned: 0, row: "front", fate: "none", felledBy: null, markedBy: "" },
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

export function battleState(fighters: Fighter[], options: Partial<BattleState["options"]> = {}): BattleState {
  const values = { clock: NOT_BEGUN, lanes: 1, split: false };
  return {
    fighters,
    traps: [],
    battle: { kind: "battle", id: "battle", name: "battle", members: fighters.map(({ id }) => id), values },
    check: null,
    options: { compareDice: false, confirm: false, ...options },
  };
}

export interface PlayedCard {
  record: CrisisRecord | null;
  history: Change[];
}

/** The GM's hand, rolling these faces in turn. */
export function gmContext(state: BattleState, faces: number[] = [], history: Change[] = []): BattleContext {
  return {
    ...{ state, gm: true, latest: true, controls: () => true, writable: () => true },
    ledger: new Ledger(entitiesOf(state), limitsOf, history),
    roll(count) {
      if (faces.length < count) throw new Error("More dice were rolled than were given.");
      return faces.splice(0, count);
    },
  };
}

/** Plays one step, going on with `card` if there is one. An objection is thrown. */
export function playStep(context: BattleContext, choice: Partial<Choice>, card?: PlayedCard): PlayedCard {
  const ruling = rule(context, choiceOf({ ...choice, card: card && "card" }), card?.record ?? null);
  if (ruling.warning) throw ruling.warning;
  return Object.assign(card ?? {}, { record: ruling.run(), history: context.ledger.history });
}
