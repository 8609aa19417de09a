/** Translates the Heroine Crisis cases to and from the rules' own shapes. It holds no rule. */
import { contestWinner, planChance, planTotal, reachesTarget } from "../../src/engine/odds/d6-plan.ts";
import { recordOf } from "../../src/engine/util/records.ts";
import { apKey } from "../../src/games/crisis/rules/battle/fighter.ts";
import { advance, gainsOf } from "../../src/games/crisis/rules/career/advance.ts";
import { charalossPlan, charalossPool, type Persona } from "../../src/games/crisis/rules/charaloss.ts";
import { type Build, numbersOf, spellCost } from "../../src/games/crisis/rules/numbers.ts";
import { checkPlan } from "../../src/games/crisis/rules/rolls.ts";
import { type EmotionKind, type Part, PARTS, STATS, type Status } from "../../src/games/crisis/rules/vocabulary.ts";
import { battleState, build, crisisTable, fighter, move } from "./crisis-table.ts";

const persona = (name: string): Persona => ({ identity: name, name });

export const CRISIS_CASES = {
  "crisis.advance"(given: { level: number; exp: number; cpEarned: number }): object {
    const { level, levels, experience } = advance(given.level, given.exp + given.cpEarned);
    return { level, exp: experience, gains: gainsOf(levels) };
  },

  "crisis.derived"(
    given: Pick<Build, "stats" | "level" | "directValue" | "statuses"> & { magical: number; spellCost: number },
  ): object {
    const heroine = build({ ...given, base: { magical: given.magical } });
    const { maxHp, maxMp, iv, stats, directValue } = numbersOf(heroine);
    return {
      maxHp: maxHp.total,
      maxMp: maxMp.total,
      iv: iv.total,
      stats: recordOf(STATS, (stat) => stats[stat].total),
      directValue: directValue.total,
      spellCost: spellCost(heroine, given.spellCost).total,
    };
  },

  "crisis.check"({
    dice,
    stat,
    target,
    statuses,
  }: {
    dice: number[];
    stat: number;
    target: number;
    statuses: Status[];
  }): object {
    // The case's stat is already the effective one, and no status changes Intelligence.
    const total = planTotal(checkPlan(build({ stats: recordOf(STATS, () => stat), statuses }), "intelligence"), dice);
    return { total, success: reachesTarget(total, target) };
  },

  "crisis.contest"({ attacker, defender }: { attacker: number; defender: number }): object {
    return { winner: contestWinner(attacker, defender) };
  },

  "crisis.hit"(given: {
    attacker: "monster" | "darkHeroine";
    dice: number[];
    attack: number;
    reduction: number;
    directValue: number;
    compare: "total" | "dice";
    hp: number;
    parts: Record<Part, number>;
    choice: string;
  }): object {
    const attacker = fighter("attacker", {
      kind: given.attacker === "monster" ? "monster" : "heroine",
      moves: [move("attack", [{ dice: given.dice.length, value: given.attack }])],
      values: { allegiance: "dark" },
    });
    const defender = fighter("defender", {
      build: { base: { hp: given.hp, mp: 0, iv: 0 }, directValue: given.directValue },
      fullAp: Object.fromEntries(PARTS.map((part) => [apKey("worn", part), given.parts[part]])),
      moves: [move("guard", [{ kind: "reduce", value: given.reduction }], { timing: "defence", target: "self" })],
    });
    const state = battleState([attacker, defender], { compareDice: given.compare === "dice" });
    const table = crisisTable(state);
    const card = table.play({ kind: "use", by: "attacker", item: "attack", targets: ["defender"] }, given.dice);
    const answer = (choice: object): unknown => table.play({ by: "defender", ...choice }, [], card);
    const row = card?.record.kind === "use" ? card.record.rows[0] : undefined;
    answer({ kind: "guard", item: "guard" });
    if (row?.state === "open") answer({ kind: "take", option: given.choice });
    const { values } = defender;
    return { direct: row?.hit?.direct, hp: values.hp, parts: recordOf(PARTS, (part) => values[apKey("worn", part)]) };
  },

  "crisis.turnOrder"({
    combatants,
  }: {
    combatants: { id: string; side: "player" | "npc" | "enemy"; iv: number }[];
  }): object {
    const state = battleState(
      combatants.map(({ id, side, iv }) =>
        fighter(id, {
          build: { base: { hp: 1, mp: 0, iv } },
          values: { allegiance: side === "enemy" ? "dark" : side },
        }),
      ),
    );
    crisisTable(state).play({ kind: "begin" });
    return { order: state.battle?.values.clock.order.map(({ id }) => id) };
  },

  "crisis.charalossPool"(given: {
    level: number;
    attacker: string;
    masters: string[];
    emotions: { kind: EmotionKind; target: string; rank: number }[];
  }): object {
    const emotions = given.emotions.map((each) => ({ ...each, ...persona(each.target) }));
    const attacker = { ...persona(given.attacker), masters: given.masters.map(persona) };
    return { dice: charalossPool(build({ level: given.level }), emotions, attacker).total };
  },

  "crisis.charalossOdds"({ dice, sp, statuses }: { dice: number; sp: number; statuses: Status[] }): object {
    return { chance: planChance(charalossPlan(dice, statuses), sp) };
  },
};
