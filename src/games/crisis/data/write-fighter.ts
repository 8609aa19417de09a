/** Saves what the battle's rules have changed, with one update for each document. */
import { recordOf } from "../../../engine/util/records.ts";
import type { EntityWrite } from "../../../foundry/battle/adapter.ts";
import { storedPool } from "../../../foundry/data/pools.ts";
import { COMBAT_STATE } from "../../../foundry/data/stored-names.ts";
import { type Changes, deletion } from "../../../foundry/helpers/boundary.ts";
import { setStatuses } from "../../../foundry/helpers/statuses.ts";
import { apKey, type Fighter, FRESH_COMBAT_STATE, numbersFor } from "../rules/battle/fighter.ts";
import type { Trap } from "../rules/battle/state.ts";
import { PARTS } from "../rules/vocabulary.ts";
import { isEveryday, shapeChanges, matchTokens } from "../../../foundry/data/shapes.ts";

const NOBODY = { identity: "", name: "", masters: [] };

/** The paths under `system` that hold one of her values. */
function pathsOf(fighter: Fighter, key: string, battle: string): Changes {
  const values: Changes = fighter.values;
  const [group = "", id = ""] = key.split(".");
  if (group in FRESH_COMBAT_STATE)
    return { [COMBAT_STATE]: { battle, ...recordOf(Object.keys(FRESH_COMBAT_STATE), (each) => values[each]) } };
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
    case "transformed":
      return {};
    case "master":
      return { master: { identity: "", name: "", uuid: "", ...fighter.values.master } };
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
  { keys, save }: EntityWrite,
): Promise<void> {
  const values: Changes = fighter.values;
  const paths = keys.flatMap((key) => Object.entries(pathsOf(fighter, key, battle)));
  const turns = fighter.values.transformed === isEveryday(actor);
  await save({
    ...Object.fromEntries(paths.map(([path, value]) => [`system.${path}`, value])),
    ...(turns && shapeChanges(actor)),
  });
  if (keys.includes("transformed")) await matchTokens(actor);
  // Statuses come second. They move her limits, and a second try would read her numbers as changed already.
  const statuses = keys
    .filter((key) => key.startsWith("status."))
    .map((key) => [key.split(".")[1] ?? "", values[key] === true] as const);
  await setStatuses(actor, Object.fromEntries(statuses));
}

export function writeTrap({ values: { dp, ...rest }, maxDp }: Trap, { save }: EntityWrite): Promise<void> {
  return save({ system: { ...rest, dp: { value: storedPool(dp, maxDp) } } });
}
