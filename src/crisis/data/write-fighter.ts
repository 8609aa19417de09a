/** Saves what the battle's rules have changed, with one update for each document. */
import { type Changes, deletion } from "../../core/foundry/boundary.ts";
import { setStatuses } from "../../core/foundry/statuses.ts";
import type { Saving } from "../../core/table/rulebook.ts";
import { recordOf } from "../../core/values/records.ts";
import { storedPool } from "../../core/foundry/pools.ts";
import { apKey, type Fighter, FRESH_FOOTING, numbersFor } from "../rules/battle/fighter.ts";
import type { Trap } from "../rules/battle/world.ts";
import { PARTS } from "../rules/vocabulary.ts";

const NOBODY = { identity: "", name: "", masters: [] };

/** The paths under `system` that hold one of her values. */
function pathsOf(fighter: Fighter, key: string, battle: string): Changes {
  const values: Changes = fighter.values;
  const [group = "", id = ""] = key.split(".");
  if (group in FRESH_FOOTING)
    return { footing: { battle, ...recordOf(Object.keys(FRESH_FOOTING), (each) => values[each]) } };
  const { maxHp, maxMp } = numbersFor(fighter);
  const pools = {
    "hp.value": storedPool(fighter.values.hp, maxHp.total),
    "mp.value": storedPool(fighter.values.mp, maxMp.total),
  };
  switch (group) {
    // A full pool is stored without a number, so it is saved again whenever its maximum may have moved.
    case "hp":
    case "mp":
    case "status":
      return pools;
    case "lasting":
      return { ...pools, [key]: values[key] ?? deletion() };
    case "cp":
      return { "cp.value": values.cp };
    case "earned":
      return { "cp.earned": values.earned };
    case "act":
      return { [`actsUsed.${id}`]: values[key] === true };
    case "ap":
      return {
        [`apLost.${id}`]: recordOf(
          PARTS,
          (part) => (fighter.fullAp[apKey(id, part)] ?? 0) - (fighter.values[apKey(id, part)] ?? 0),
        ),
      };
    case "felledBy":
      return { felledBy: values.felledBy ?? NOBODY };
    default:
      return { [key]: values[key] };
  }
}

export async function writeFighter(
  actor: Actor.Implementation,
  fighter: Fighter,
  battle: string,
  { keys, save }: Saving,
): Promise<void> {
  const values: Changes = fighter.values;
  const paths = keys.flatMap((key) => Object.entries(pathsOf(fighter, key, battle)));
  await save(Object.fromEntries(paths.map(([path, value]) => [`system.${path}`, value])));
  // Statuses come second. They move her limits, and a second try would read her numbers as changed already.
  const statuses = keys
    .filter((key) => key.startsWith("status."))
    .map((key) => [key.split(".")[1] ?? "", values[key] === true] as const);
  await setStatuses(actor, Object.fromEntries(statuses));
}

export function writeTrap({ values: { dp, ...rest }, maxDp }: Trap, { save }: Saving): Promise<void> {
  return save({ system: { ...rest, dp: { value: storedPool(dp, maxDp) } } });
}
