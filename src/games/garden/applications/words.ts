/** What the sheets, the board and the party window say of a power and of a character. */
import { counted } from "../../../foundry/helpers/text.ts";
import { isPower, powerFrom } from "../data/power.ts";
import { isHolding } from "../rules/battle/costs.ts";
import { type Fighter, stateOf } from "../rules/battle/fighter.ts";
import type { BattleState } from "../rules/battle/state.ts";
import type { Power } from "../rules/powers.ts";
import { EFFECTS, RAISES } from "../rules/vocabulary.ts";
import { word } from "../word.ts";

export const costText = ({ cost, effect }: Power): string =>
  cost > 0 && EFFECTS[effect].use !== "passive" ? word(effect === "charge" ? "CostEachTurn" : "Cost", { cost }) : "";

export function mechanicsOf({ effect, bonus, raises, merchandise, who = "" }: Power): string[] {
  const does = word(effect === "raise" ? `Does.raise.${raises}` : `Does.${effect}`, { bonus, who });
  return merchandise ? [does, word("Merchandise.Fact")] : [does];
}

export function itemFacts(item: Item.Implementation): string[] {
  if (!isPower(item)) return [];
  const power = powerFrom(item);
  const parent = power.parent.trim() && word("Upgrades", { parent: power.parent });
  return [word(`Use.${EFFECTS[power.effect].use}`), costText(power), ...mechanicsOf(power), parent].filter(Boolean);
}

export const stateText = (fighter: Fighter): string =>
  stateOf(fighter) === "fine" ? "" : word(`State.${stateOf(fighter)}.name`);

export interface Marker {
  id: string;
  name: string;
  hint: string;
  icon: string;
}

/** What she is charging, holding, has raised or has still to lose. */
export function markersOf(state: BattleState, fighter: Fighter): Marker[] {
  const { values } = fighter;
  const counts: [string, number, string][] = [
    ["charges", values.charges, "sun"],
    ["held", Number(isHolding(state, fighter)), "hand"],
    ...RAISES.map((id): [string, number, string] => [id, values[id], id === "offence" ? "angles-up" : "shield-heart"]),
    ["cancelled", values.cancelled, "link"],
  ];
  return counts
    .filter(([, count]) => count > 0)
    .map(([id, count, icon]) => ({
      id,
      icon,
      name: counted(`MH.Garden.Standing.${id}`, count),
      hint: word(`Standing.${id}.hint`),
    }));
}
