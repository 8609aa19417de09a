/** Reads actors into the plain data of the battle's rules. */
import { recordOf } from "../../../engine/util/records.ts";
import { presenceIn } from "../../../foundry/battle/combats.ts";
import { battleOfCopy } from "../../../foundry/battle/copies.ts";
import { storedValue } from "../../../foundry/data/pools.ts";
import { COMBAT_STATE } from "../../../foundry/data/stored-names.ts";
import { sourceOf } from "../../../foundry/helpers/boundary.ts";
import { armourParts } from "../rules/armour.ts";
import {
  apKey,
  type Fighter,
  type FighterValues,
  FRESH_COMBAT_STATE,
  LASTING_LINE,
  type Move,
} from "../rules/battle/fighter.ts";
import { pastPhases } from "../rules/battle/specials.ts";
import type { Trap } from "../rules/battle/state.ts";
import { BLANK_EFFECT, type Special, type Stage, STATUSES, targetAt, TRACKS } from "../rules/vocabulary.ts";
import { attackerOf, type Character, findPersona } from "./actors.ts";
import { type Heroine, isHeroine } from "./heroine.ts";
import { type ItemOf, itemsOf } from "./items.ts";
import type { TrapActor } from "./trap.ts";
import { otherShape } from "../../../foundry/data/shapes.ts";
import { asWritten } from "./settings.ts";

/** The kind of a special move settles when it happens, and a weak point's effects are on the monster itself. */
function withSpecial(move: Move, { special, stage }: { special: Special; stage: Stage }): Move {
  if (special.kind === "none") return stage === "always" ? move : { ...move, stage };
  const usual = ["full", "half", "start"].includes(move.timing) && special.kind === "summons" ? move.timing : "full";
  const timing = special.kind === "windUp" || special.kind === "summons" ? usual : "special";
  const isIdle = special.kind === "secondTurn" || !move.effects.length;
  const target = isIdle ? "none" : special.kind === "weakPoint" ? "self" : move.target;
  return { ...move, timing, target, stage, special: { ...special } };
}

export function moveFrom(item: ItemOf<"weapon" | "spell" | "crisisAbility">): Move {
  const id = item.id ?? "";
  const { slug, reach } = item.system;
  const effects = Object.values(item.system.effects).map((effect) => ({ ...effect }));
  const common = { id, slug: slug || id, name: item.name, img: item.img ?? "", reach, effects };
  if (item.type !== "weapon") {
    const { timing, cost, target } = item.system;
    const source = item.type === "spell" ? "spell" : "ability";
    const move: Move = { ...common, source, timing, cost, target: targetAt(timing, target) };
    return item.type === "spell" ? withSpecial(move, item.system) : move;
  }
  effects.unshift({ ...BLANK_EFFECT, dice: 2, value: item.system.attack });
  return {
    ...common,
    source: "weapon",
    timing: "full",
    cost: 0,
    target: "enemy",
    stowed: isHeroine(item.actor) && !item.system.equipped,
  };
}

/** Without the House moves no phase ever comes, so what would follow one is never in play. */
const asPlayed = (move: Move): Move => (move.special && asWritten.value ? { ...move, stage: "after" } : move);

const prefixed = <Value>(group: string, values: Record<string, Value>): Record<string, Value> =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [`${group}.${key}`, value]));

function armourOf(actor: Heroine): { key: string; ap: number; max: number }[] {
  return itemsOf(actor, "armour").flatMap(({ id, system }) =>
    armourParts(system.parts, actor.system.apLost[id ?? ""]).map(({ part, ...rest }) => ({
      ...rest,
      key: apKey(id ?? "", part),
    })),
  );
}

function heroineValues(actor: Heroine): Partial<FighterValues> {
  const { master, allegiance, fate, felledBy, actsUsed, defeats, openSession, lastSession } = actor.system;
  const stored = (path: string): number => Number(sourceOf(actor, `system.${path}`));
  return {
    cp: stored("cp.value"),
    earned: stored("cp.earned"),
    allegiance,
    fate,
    defeats,
    transformed: actor.system.transformed,
    master: master.name ? { identity: master.identity, name: master.name } : null,
    session: openSession || lastSession.id,
    felledBy: felledBy.name ? { ...felledBy, masters: felledBy.masters.map((each) => ({ ...each })) } : null,
    ...prefixed(
      "sp",
      recordOf(TRACKS, (track) => stored(`sp.${track}`)),
    ),
    ...prefixed("act", {
      ...recordOf(
        itemsOf(actor, "crisisAct").map(({ id }) => id ?? ""),
        () => false,
      ),
      ...actsUsed,
    }),
    ...Object.fromEntries(armourOf(actor).map(({ key, ap }) => [key, ap])),
  };
}

function valuesOf(actor: Character, combat: Combat.Implementation | undefined): FighterValues {
  const { system } = actor;
  const { battle, ...combatState } = system[COMBAT_STATE];
  return {
    ...(combat && battle === combat.uuid ? structuredClone(combatState) : FRESH_COMBAT_STATE),
    hp: storedValue(actor, "hp", system.hp.max),
    mp: storedValue(actor, "mp", system.mp.max),
    cp: 0,
    earned: 0,
    row: system.row,
    allegiance: "dark",
    fate: "none",
    felledBy: null,
    defeats: 0,
    markedBy: system.markedBy,
    ...prefixed(
      "status",
      recordOf(STATUSES, (status) => actor.statuses.has(status)),
    ),
    ...prefixed("lasting", structuredClone(system.lasting)),
    ...(isHeroine(actor) && heroineValues(actor)),
  };
}

export async function readFighter(actor: Character, combat: Combat.Implementation | undefined): Promise<Fighter> {
  const attacker = await attackerOf(actor);
  const { system } = actor;
  const heroine = isHeroine(actor) ? actor : null;
  const fighter: Fighter = {
    kind: actor.type,
    id: actor.uuid,
    name: actor.token?.name || actor.name,
    img: actor.img ?? "",
    build: { ...system.build, statuses: [], bonuses: system.build.bonuses.filter(({ key }) => key !== LASTING_LINE) },
    moves: itemsOf(actor, "weapon", "spell", "crisisAbility").map(moveFrom).map(asPlayed),
    acts: itemsOf(actor, "crisisAct").map(({ id, name, img, system: { cp, sp, track, needs } }) => ({
      id: id ?? "",
      name,
      img: img ?? "",
      cp,
      sp,
      track,
      needs,
    })),
    emotions: Object.values(heroine?.system.emotions ?? {}),
    seals: itemsOf(actor, "seal").map((seal) => seal.system.track),
    armour: heroine?.system.armour?.id ?? "",
    fullAp: Object.fromEntries((heroine ? armourOf(heroine) : []).map(({ key, max }) => [key, max])),
    attacker,
    boss: "boss" in system && system.boss,
    mpRecovery: system.mpRecovery,
    presence: presenceIn(combat, actor.uuid),
    copy: Boolean(battleOfCopy(actor)),
    temperament: "temperament" in system ? system.temperament : undefined,
    otherName: heroine ? otherShape(heroine).name : undefined,
    played: heroine?.hasPlayerOwner,
    orders: heroine ? { ...heroine.system.orders } : undefined,
    values: valuesOf(actor, combat),
  };
  return {
    ...fighter,
    img: pastPhases(fighter).findLast(({ special }) => special.picture)?.special.picture ?? fighter.img,
  };
}

export async function readTrap(actor: TrapActor): Promise<Trap> {
  const { identity, master, kind, target, effects, dp, state, struck } = actor.system;
  const [id, name, img] = [actor.uuid, actor.name, actor.img ?? ""];
  const found = master.name ? await findPersona(master, master.uuid) : null;
  const named = master.name ? { identity: master.identity, name: master.name, masters: [] } : null;
  const does = Object.values(effects).map((effect) => ({ ...effect }));
  return {
    kind: "trap",
    id,
    name,
    img,
    continuous: kind === "continuous",
    maxDp: dp.max,
    move: {
      id,
      slug: identity,
      name,
      img,
      source: "trap",
      timing: "full",
      cost: 0,
      reach: "ranged",
      target,
      effects: does,
    },
    setter: found ? await attackerOf(found) : named,
    values: { dp: dp.value ?? dp.max, state, struck },
  };
}
