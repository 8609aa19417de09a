/** Reverses a level or the end of a session. It takes away what they gave, and keeps what has changed since. */
import { looseFields } from "../../../../engine/util/loose.ts";
import { findById } from "../../../../engine/util/memo.ts";
import type { GmCommand } from "../../../../foundry/battle/adapter.ts";
import { deletion } from "../../../../foundry/helpers/boundary.ts";
import { Rewrite } from "../../../../foundry/helpers/rewrite.ts";
import type { Heroine } from "../../data/heroine.ts";
import { itemsOf } from "../../data/items.ts";
import { storedNumber } from "../../data/read-career.ts";
import { costOfLevel } from "../../rules/career/advance.ts";
import { TRACKS } from "../../rules/vocabulary.ts";
import { heroineAtRest, refusal } from "./common.ts";

class Reversal extends Rewrite {
  readonly #actor: Heroine;
  readonly #sums = new Map<string, number>();

  constructor(actor: Heroine) {
    super(actor);
    this.#actor = actor;
  }

  add(path: string, amount: number): void {
    const total = (this.#sums.get(path) ?? storedNumber(this.#actor, path)) + amount;
    this.#sums.set(path, total);
    this.changes[`system.${path}`] = Math.max(0, total);
  }

  /** She wears one armour, so one that she has put on since comes off. */
  #equip(id: string, { items }: { items: { id: string }[] }): void {
    const armours = itemsOf(this.#actor, "armour").map((each) => each.id ?? "");
    if (armours.includes(id))
      for (const other of armours.filter((each) => !findById(items, each)))
        this.changeItem(other, { "system.equipped": false });
    this.changeItem(id, { "system.equipped": true });
  }

  /** Refuses at a level that was typed in by hand, of which nothing is known. */
  descendTo(floor: number): void {
    const levels = [...this.#actor.system.levels].filter(({ level }) => level <= storedNumber(this.#actor, "level"));
    for (let level = storedNumber(this.#actor, "level"); level > floor; level--) {
      const record = levels.pop();
      if (record?.level !== level) throw refusal("noRecord", this.#actor.name);
      this.add("level", -1);
      this.add("experience", costOfLevel(level));
      this.add(`attributes.${record.attribute}`, -1);
      for (const stat of record.stats) this.add(`stats.${stat}`, -1);
      for (const { id } of record.items) this.remove(id);
      for (const id of record.unstowed) this.changeItem(id, { "system.equipped": false });
      for (const id of record.stowed) this.#equip(id, record);
    }
    this.changes["system.levels"] = levels;
  }
}

/** Its experience comes back, so that she can choose again. */
export const takeBackLevel: GmCommand = async (data, sender) => {
  const given = looseFields(data);
  const actor = heroineAtRest(given.actor, sender);
  const level = storedNumber(actor, "level");
  if (given.level !== level) throw refusal("notLatest", actor.name);
  const reversal = new Reversal(actor);
  reversal.descendTo(level - 1);
  await reversal.save();
  return actor.uuid;
};

/** The session's end then waits for her choices again. */
export const reopenSession: GmCommand = async (data, sender) => {
  const given = looseFields(data);
  const actor = heroineAtRest(given.actor, sender);
  const { lastSession: last, openSession, emotions } = actor.system;
  if (!last.id || given.session !== last.id || openSession) throw refusal("notLatestSession", actor.name);
  const reversal = new Reversal(actor);
  reversal.descendTo(last.level);
  reversal.add("experience", -last.earned);
  reversal.add("cp.earned", last.earned);
  reversal.add("cp.value", last.cp);
  for (const track of TRACKS) reversal.add(`sp.${track}`, last.sp[track]);
  for (const id of last.actsUsed) reversal.changes[`system.actsUsed.${id}`] = true;
  for (const { id } of last.added) reversal.remove(id);
  reversal.newItems.push(...last.removed);
  const rank = emotions[last.emotion]?.rank;
  if (rank) reversal.changes[`system.emotions.${last.emotion}`] = rank > 1 ? { rank: rank - 1 } : deletion();
  // An Act that she has used again since belongs to the session that is under way.
  const actsUsed = last.actsUsed.filter((id) => !actor.system.actsUsed[id]);
  reversal.changes["system.ending"] = { earned: last.earned, cp: last.cp, sp: { ...last.reached }, actsUsed };
  Object.assign(reversal.changes, { "system.openSession": last.id, "system.lastSession": { id: "", removed: [] } });
  await reversal.save();
  return actor.uuid;
};
