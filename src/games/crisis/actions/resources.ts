import { clamp, isOneOf, recordOf } from "../../../engine/util/records.ts";
import type { Resource } from "../../../foundry/applications/sheets/resource-field.ts";
import { storedPool, storedValue } from "../../../foundry/data/pools.ts";
import { update } from "../../../foundry/helpers/boundary.ts";
import type { Character } from "../data/actors.ts";
import { type Heroine, isHeroine } from "../data/heroine.ts";
import { PARTS, TRACKS } from "../rules/vocabulary.ts";

/** `id` is `hp`, `mp`, `cp.value`, `cp.earned`, `experience`, `sp.<track>` or `ap.<part>`. */
export function resourceOf(actor: Character, id: string): Resource | undefined {
  if (id === "hp" || id === "mp") {
    const pool = actor.system[id];
    return {
      value: storedValue(actor, id, pool.max),
      set: (value) => update(actor, { [`system.${id}.value`]: storedPool(value, pool.max) }),
    };
  }
  return isHeroine(actor) ? heroineResource(actor, id) : undefined;
}

function heroineResource(actor: Heroine, id: string): Resource | undefined {
  const [group, key] = id.split(".");
  if (group === "ap") return armourResource(actor, key);
  const isCounter = group === "sp" ? isOneOf(TRACKS, key) : ["cp.value", "cp.earned", "experience"].includes(id);
  if (!isCounter) return undefined;
  const path = `system.${id}`;
  return {
    value: Number(foundry.utils.getProperty(actor._source, path)),
    set: (value) => update(actor, { [path]: Math.max(0, value) }),
  };
}

function armourResource(actor: Heroine, key: string | undefined): Resource | undefined {
  const { armour, parts, apLost } = actor.system;
  const found = parts.find(({ part }) => part === key);
  if (!found || !armour?.id) return undefined;
  // The first damage to a set writes its whole entry, because an update does not fill in defaults.
  const entry = armour.id in apLost ? {} : recordOf(PARTS, () => 0);
  return {
    value: found.ap,
    set: (ap) =>
      update(actor, {
        [`system.apLost.${armour.id}`]: { ...entry, [found.part]: found.max - clamp(ap, 0, found.max) },
      }),
  };
}
