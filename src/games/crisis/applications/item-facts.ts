/** Puts an item's data into words, so that what a sheet says can never differ from what the rules do. */
import { type D6Plan, diceGroups, flatBonus } from "../../../engine/odds/d6-plan.ts";
import { sum } from "../../../engine/util/lines.ts";
import { isOneOf } from "../../../engine/util/records.ts";
import { listed, numeral, signed, t } from "../../../foundry/helpers/text.ts";
import { isCharacter } from "../data/actors.ts";
import { type CrisisItem, isCrisisItem, isType, type ItemOf } from "../data/items.ts";
import { moveFrom } from "../data/read-fighter.ts";
import { AMOUNT_KINDS, amountPlan, effectsOn, isOnSelf } from "../rules/battle/effects.ts";
import type { Move } from "../rules/battle/fighter.ts";
import type { Bonus, Build } from "../rules/numbers.ts";
import { type Effect, PARTS, type Prerequisite, runsAt, type Special, STATS } from "../rules/vocabulary.ts";

const word = (list: string, key: string): string => t(`MH.Crisis.${list}.${key}`);
const fact = (key: string, words: Record<string, string | number> = {}): string => t(`MH.Crisis.Fact.${key}`, words);

function sumText(terms: string[], flat: number): string {
  const start = terms.join("").replace(/^\+/, "");
  if (!start) return numeral(flat);
  return flat ? `${start}${signed(flat)}` : start;
}

const diceText = (count: number, sign = 1): string =>
  `${sign < 0 ? "−" : "+"}${t("MH.Roll.Dice", { count, sides: 6 })}`;

function amountText({ dice, stat, value }: Effect): string {
  return sumText([dice ? diceText(dice) : "", stat === "none" ? "" : `+${word("Stat", stat)}`], value);
}

function planText(plan: D6Plan): string {
  return sumText(
    diceGroups(plan).map(({ count, sign }) => diceText(count, sign)),
    flatBonus(plan),
  );
}

function bonusText({ to, value }: Pick<Bonus, "to" | "value">): string {
  return fact("bonus", { value: signed(value), to: word("Bonus", to) });
}

export function effectText(effect: Effect, amount = amountText(effect)): string {
  const text = t(`MH.Crisis.EffectText.${effect.kind}`, {
    amount,
    status:
      effect.status === "any"
        ? word("AnyStatus", effect.kind === "cure" ? "all" : "one")
        : word("Status", effect.status),
    bonus: bonusText({ to: effect.bonus, value: effect.value }),
    lasts: word("Lasts", effect.lasts),
    percent: effect.value,
  });
  return effect.on === "self" ? fact("onSelf", { text }) : text;
}

/** Given her build, an amount is what she would roll now, with her stat, bonuses and statuses in it. */
export function effectTexts(move: Move, build?: Build): string[] {
  return move.effects.flatMap((effect) => {
    const { kind } = effect;
    if (!runsAt(kind, move.timing)) return fact("idle", { text: effectText(effect) });
    if (!build || !isOneOf(AMOUNT_KINDS, kind)) return effectText(effect);
    const alike = effectsOn(move, isOnSelf(effect)).filter((each) => each.kind === kind);
    return alike[0] === effect ? effectText(effect, planText(amountPlan(build, move, kind, alike))) : [];
  });
}

export function prerequisiteText(needs: Prerequisite): string | null {
  const named = (list: string, key: string): string =>
    key === "any" ? fact(`needsAny.${needs.kind}`) : fact(`needs.${needs.kind}`, { name: word(list, key) });
  switch (needs.kind) {
    case "none":
      return null;
    case "halfHp":
      return fact("needs.halfHp");
    case "brokenPart":
      return named("Part", needs.part);
    case "status":
      return named("Status", needs.status);
    case "emotion":
      return named("Emotion", needs.emotion);
    case "seal":
      return named("Track", needs.seal);
  }
}

export const checkText = ({ stat, needed }: Special): string => `${word("Stat", stat)} ${needed}`;

export const stopText = (special: Special): string =>
  t(`MH.Crisis.StopText.${special.stop}`, {
    damage: special.damage,
    check: checkText(special),
    status: special.status === "any" ? t("MH.Crisis.StopText.any") : word("Status", special.status),
  });

function specialFacts({ special, stage = "always" }: Move): string[] {
  const when = stage === "always" ? [] : [word("Stage", stage)];
  if (!special) return when;
  const { kind, share, who, count, iv } = special;
  return [
    t(`MH.Crisis.SpecialText.${kind}`, { share, who, count, iv, check: checkText(special), stop: stopText(special) }),
    ...when,
  ];
}

function useFacts(item: ItemOf<"spell" | "crisisAbility">, build?: Build): string[] {
  const { timing, target, reach } = moveFrom(item);
  if (timing === "passive") return [word("Timing", timing)];
  const aimed = ["enemy", "row", "enemies"].includes(target) && reach === "melee";
  return [
    ...specialFacts(moveFrom(item)),
    ...(timing === "special" ? [] : [word("Timing", timing)]),
    ...(target === "none" ? [] : [word("Target", target)]),
    ...(aimed ? [word("Reach", reach)] : []),
    ...effectTexts(moveFrom(item), build),
  ];
}

function ownFacts(item: CrisisItem, build?: Build): string[] {
  switch (item.type) {
    case "specialty": {
      const { table, stats } = item.system;
      return [
        word("Table", table),
        ...STATS.filter((to) => stats[to]).map((to) => bonusText({ to, value: stats[to] })),
      ];
    }
    case "spell":
    case "crisisAbility":
      return useFacts(item, build);
    case "crisisAct": {
      const { cp, sp, track, needs } = item.system;
      return [
        fact("earns", { cp }),
        fact("shadow", { sp, track: word("Track", track) }),
        prerequisiteText(needs) ?? "",
      ];
    }
    case "weapon": {
      const [damage = "", ...others] = effectTexts(moveFrom(item), build);
      return [damage, word("Reach", item.system.reach), ...others];
    }
    case "armour": {
      const { directValue, parts } = item.system;
      const worn = PARTS.filter((part) => parts[part]).map((part) => `${word("Part", part)} ${parts[part]}`);
      return [
        fact("direct", { value: directValue }),
        fact("ap", { ap: sum(Object.values(parts)), parts: listed(worn) }),
      ];
    }
    case "seal":
      return [fact("sealOf", { track: word("Track", item.system.track) })];
    case "gear":
      return [];
  }
}

/** What using or carrying it costs, before any status. */
export function costText(item: Item.Implementation): string | null {
  if (isType(item, "spell")) return moveFrom(item).timing === "special" ? null : fact("mp", { cost: item.system.cost });
  if (isType(item, "crisisAbility"))
    return item.system.timing === "passive" ? null : fact("cp", { cost: item.system.cost });
  return isType(item, "weapon", "armour", "gear") ? fact("capacity", { cost: item.system.cost }) : null;
}

export function mechanicsOf(item: Item.Implementation): string[] {
  if (!isCrisisItem(item)) return [];
  const build = isCharacter(item.actor) ? item.actor.system.build : undefined;
  const bonuses = "bonuses" in item.system ? Object.values(item.system.bonuses).map(bonusText) : [];
  return [...ownFacts(item, build), ...bonuses].filter(Boolean);
}

export function itemFacts(item: Item.Implementation): string[] {
  const cost = costText(item);
  return [...(cost ? [cost] : []), ...mechanicsOf(item)];
}
