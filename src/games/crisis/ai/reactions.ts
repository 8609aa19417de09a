/** What is done about an attack: boosts, cover, defence, Crisis Acts and comebacks. */
import { planMean, rolledTotal } from "../../../engine/odds/d6-plan.ts";
import { choose } from "../../../engine/simulation/battle-runner.ts";
import { memoize } from "../../../engine/util/memo.ts";
import { actKey, qualifies } from "../rules/battle/acts.ts";
import { owesCharaloss } from "../rules/battle/aftermath.ts";
import { isSpent } from "../rules/battle/costs.ts";
import { type Act, actCount, type Fighter, isDown, isStanding, sideOf, totalSp } from "../rules/battle/fighter.ts";
import { type Blow, blowOf, damageRoll } from "../rules/battle/hit.ts";
import { takerOf, type TargetRow, type UseRecord } from "../rules/battle/records.ts";
import { fighterOf } from "../rules/battle/state.ts";
import { suits } from "../rules/battle/targets.ts";
import { charalossPool } from "../rules/charaloss.ts";
import { ACTS_PER_SESSION } from "../rules/vocabulary.ts";
import { answer, canPay, type Card, type Field } from "./field.ts";
import { type Option, optionsOf } from "./worth.ts";

const D6_MEAN = 3.5;

/** Her Acts, the most CP for each SP first, and the SP at which she would still resist charaloss half the time. */
const temperOf = memoize(
  ({ acts, build, emotions }: Fighter): { acts: { act: Act; key: `act.${string}` }[]; limit: number } => ({
    acts: acts.toSorted((a, b) => b.cp * a.sp - a.cp * b.sp || b.cp - a.cp).map((act) => ({ act, key: actKey(act) })),
    limit: charalossPool(build, emotions, null).total * D6_MEAN,
  }),
);

function useAct({ bout, acts: allowed }: Field, heroine: Fighter): boolean {
  if (!allowed || heroine.kind !== "heroine" || actCount(heroine) >= ACTS_PER_SESSION) return false;
  const { acts, limit } = temperOf(heroine);
  const room = limit - totalSp(heroine);
  const found = acts.find(({ act, key }) => act.sp <= room && !heroine.values[key] && qualifies(heroine, act.needs));
  if (found) bout.step(choose("act", heroine.id, found.act.id));
  return found !== undefined;
}

/** What she holds back from a pool: the CP of her comeback, or the MP of her best attack until she has made it. */
export function keptFor({ bout }: Field, fighter: Fighter, { pool }: Option): number {
  const { comeback, full } = optionsOf(fighter);
  if (pool === "cp") return comeback.find((each) => each.pool === "cp")?.cost ?? 0;
  let best: Option | undefined;
  const behind = fighter.values.row === "back";
  if (!isSpent(bout.state, fighter, "full"))
    for (const each of full)
      if (each.damage > (best?.damage ?? 0) && canPay(fighter, each) && !(behind && each.move.reach === "melee"))
        best = each;
  return best?.pool === "mp" ? best.cost : 0;
}

function boostBy(field: Field, card: Card, record: UseRecord, helper: Fighter, user: Fighter): boolean {
  let boosted = false;
  for (const option of optionsOf(helper).roll) {
    const roll = damageRoll(record);
    const { move } = option;
    if (!roll?.faces.length || !canPay(helper, option) || !suits(move, helper, user) || roll.boosts.includes(move.slug))
      continue;
    const wasted = move.effects.some(({ kind }) => kind === "reroll") && rolledTotal(roll) > planMean(roll.plan) - 2;
    const done = record.rows.every(({ self, hit }) => self || hit?.felled);
    if (wasted || done || !canPay(helper, option, keptFor(field, helper, option))) continue;
    answer(field, card, "boost", helper, 0, move.id);
    boosted = true;
  }
  return boosted;
}

const fells = ({ damage, places }: Blow, { values }: Fighter): boolean => places[0] === "hp" && damage >= values.hp;

function guardBy(field: Field, card: Card, index: number, helper: Fighter, taker: Fighter, urgent: boolean): boolean {
  let best: Option | undefined;
  for (const option of optionsOf(helper).defence) {
    if (option.reduce <= (best?.reduce ?? 0) || !canPay(helper, option) || !suits(option.move, helper, taker)) continue;
    if (urgent || canPay(helper, option, keptFor(field, helper, option))) best = option;
  }
  if (best) answer(field, card, "guard", helper, index, best.move.id);
  return best !== undefined;
}

/** A monster that falls before an ally can answer is left to fall. */
function defend(field: Field, card: Card, record: UseRecord, row: TargetRow, index: number): void {
  const { state } = field.bout;
  const target = fighterOf(state, row.target);
  const side = sideOf(target);
  const blow = row.state === "open" ? blowOf(state, record, row, target) : null;
  const urgent = blow ? fells(blow, target) : row.hit?.felled === true && target.kind === "heroine";
  if (!blow && !urgent && !(row.hit?.damage && !row.hit.felled && field.helpers[side].defence.length)) return;
  const guarded =
    (blow && guardBy(field, card, index, target, target, urgent)) ||
    field.helpers[side].defence.some(
      (helper) => helper !== target && isStanding(helper) && guardBy(field, card, index, helper, target, urgent),
    );
  if (urgent && !guarded && target.kind === "heroine") {
    const free = ({ id }: Fighter): boolean =>
      id !== record.by && !record.rows.some((each) => each.target === id || each.cover === id);
    const survives = (ally: Fighter): boolean => {
      const hers = blowOf(state, record, row, ally);
      return hers !== null && !fells(hers, ally);
    };
    const ally = field.sides[side].find((each) => isStanding(each) && free(each) && survives(each));
    if (ally) answer(field, card, "cover", ally, index);
  }
  if (row.state !== "open") return;
  const taker = fighterOf(state, takerOf(row));
  answer(field, card, "take", taker, index, "", blowOf(state, record, row, taker)?.places[0]);
}

function comeBack(field: Field, fallen: Fighter): void {
  const wayBack = (helper: Fighter): Option | undefined =>
    optionsOf(helper).comeback.find(
      (option) =>
        canPay(helper, option) &&
        suits(option.move, helper, fallen) &&
        option.move.effects.some(({ kind }) => kind === "revive"),
    );
  while (optionsOf(fallen).comeback.length && !wayBack(fallen) && useAct(field, fallen));
  const helper = [fallen, ...field.helpers[sideOf(fallen)].comeback.filter(isStanding)].find(wayBack);
  const option = helper && wayBack(helper);
  if (option) field.bout.step(choose("use", helper.id, option.move.id, [fallen.id]));
}

export function recoil(field: Field, fighter: Fighter): void {
  if (!isDown(fighter)) return void useAct(field, fighter);
  if (owesCharaloss(fighter)) field.bout.step(choose("charaloss", fighter.id));
  field.fates.set(fighter.id, fighter.values.fate === "fell" ? 2 : 1);
  if (fighter.values.fate === "resisted") comeBack(field, fighter);
}

export function playOut(field: Field, card: Card, user: Fighter): void {
  const { record } = card;
  if (record?.kind !== "use" || !damageRoll(record)) return;
  boostBy(field, card, record, user, user);
  field.helpers[sideOf(user)].roll.some(
    (helper) => helper !== user && isStanding(helper) && boostBy(field, card, record, helper, user),
  );
  record.rows.forEach((row, index) => defend(field, card, record, row, index));
  for (const row of record.rows) if (row.hit?.damage) recoil(field, fighterOf(field.bout.state, takerOf(row)));
}
