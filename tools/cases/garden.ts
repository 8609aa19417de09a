/** Puts each kind of case for Heaven's Garden to the rules that the system plays by. */
import { chanceAtLeast } from "../../src/engine/odds/distribution.ts";
import { useRecord } from "../../src/engine/targets.ts";
import { damageOdds, unrolled } from "../../src/games/garden/rules/attack.ts";
import { stateOf } from "../../src/games/garden/rules/battle/fighter.ts";
import { blowOf } from "../../src/games/garden/rules/battle/rows.ts";
import { fighter, GardenTable, power } from "./garden-table.ts";

interface Beam {
  heart: number;
  superBeam: boolean;
  charges: number;
  raisedDice: number;
  danmaku: boolean;
}

function beamPool({ heart, superBeam, charges, raisedDice, danmaku }: Beam): object {
  const powers = [power("beam", 0, 3), power("barrage"), ...(superBeam ? [power("strongerBeam", 0, 1)] : [])];
  const table = new GardenTable([fighter("knight", { heart, powers, charges, offence: raisedDice })], false);
  table.play({ kind: "use", by: "knight", item: danmaku ? "barrage" : "beam" });
  return { dice: table.rolled[0] };
}

function pay({ heart, warmth, cost }: { heart: number; warmth: number; cost: number }): object {
  const knight = fighter("knight", { heart, warmth, powers: [power("jump", cost)] });
  const table = new GardenTable([knight], false);
  const choice = { kind: "use", by: "knight", item: "jump" };
  const allowed = !table.bar(choice);
  if (allowed) table.play(choice);
  return { allowed, warmth: knight.values.warmth };
}

interface Attack {
  attackDice: number[];
  heartStep: boolean;
  shieldDice: number[] | null;
  unforgiving: boolean;
  driveDice: number[];
  hp: number;
}

function attack({ attackDice, heartStep, shieldDice, unforgiving, driveDice, hp }: Attack): object {
  const foe = fighter("foe", {
    kind: "winterFoe",
    heart: attackDice.length,
    powers: [power("beam"), power("step", 0, 1)],
  });
  const knight = fighter("knight", { drive: driveDice.length });
  const shields = [power("shield"), power("shareShield"), ...(unforgiving ? [power("reflect")] : [])];
  const table = new GardenTable([foe, knight, fighter("friend", { heart: shieldDice?.length, powers: shields })]);
  table.play({ kind: "begin" }, [10]);
  knight.values.hp = hp;
  if (heartStep) table.play({ kind: "use", by: "foe", item: "step" });
  const card = table.play({ kind: "use", by: "foe", item: "beam", targets: ["knight"] }, attackDice);
  const answer = shieldDice ? { kind: "shield", by: "friend", item: "shield" } : { kind: "defend", by: "knight" };
  const record = useRecord(table.play(answer, [...(shieldDice ?? []), ...driveDice], card)?.record ?? null);
  const [result] = record.rows.map((row) => ({ driveRolled: row.guard !== null, damage: blowOf(record, row).damage }));
  return { ...result, reflected: foe.maxHp - foe.values.hp, hp: knight.values.hp, state: stateOf(knight) };
}

function regenerate({
  heart,
  warmth,
  hp,
  noAction,
}: {
  heart: number;
  warmth: number;
  hp: number;
  noAction: boolean;
}): object {
  const knight = fighter("knight", { heart });
  const table = new GardenTable([fighter("first"), knight, fighter("last")]);
  table.play({ kind: "begin" });
  Object.assign(knight.values, { warmth, hp });
  table.tick("endTurn");
  if (noAction) table.tick("endTurn");
  return { warmth: knight.values.warmth, hp: knight.values.hp };
}

export const GARDEN_CASES = {
  "garden.beamPool": beamPool,
  "garden.pay": pay,
  "garden.attack": attack,
  "garden.regenerate": regenerate,
  "garden.damageOdds": (given: { attackDice: number; defenceDice: number; atLeast: number }): object => ({
    chance: chanceAtLeast(damageOdds(unrolled(given.attackDice), given.defenceDice), given.atLeast),
  }),
};
