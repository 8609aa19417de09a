/** Who is asked what, and all that she might answer. */
import type { Card } from "../../../engine/card.ts";
import type { Decision, SharedChoice } from "../../../engine/choice.ts";
import type { GameRules } from "../../../engine/rules.ts";
import { cardAt, fighterOf, findFighter, momentIn } from "../../../engine/state.ts";
import { aimChoices, rowDecisions, useRecord } from "../../../engine/targets.ts";
import { type Ability, type Avenger, sideOf } from "./avenger.ts";
import { abilityOf, armourTotal, isMove } from "./battle/moves.ts";
import { type CatgirlRecord, succeeded } from "./battle/records.ts";
import { amountOf } from "./battle/rows.ts";
import { type BattleState, sceneId } from "./battle/state.ts";
import { candidatesFor } from "./battle/use.ts";
import type { CatgirlChoice, OVERRIDES } from "./choices.ts";
import { canAct } from "./health.ts";

const NUDGES = [-3, -1, 1, 3];

/** A card lapses with its scene. */
export function cardDecisions(state: BattleState, card: Card<CatgirlRecord>): Decision[] {
  const { record } = card;
  if (record.kind !== "use" || record.scene !== sceneId(state)) return [];
  if (!record.rows.length)
    return succeeded(record) && record.moment === momentIn(state)
      ? [{ kind: "aim", by: record.by, card: card.id, optional: true }]
      : [];
  return record.rows.flatMap(({ target }, row) => rowDecisions(card, row, findFighter(state, target)));
}

/** All whom an area is meant for, if that is more than one. */
export function crowdFor(state: BattleState, user: Avenger, ability: Ability): string[][] {
  const isMeant = (each: Avenger): boolean =>
    each.presence === "here" &&
    (ability.use === "attack" ? sideOf(each) !== sideOf(user) && canAct(each) : sideOf(each) === sideOf(user));
  const crowd = ability.area && ability.use !== "whiteMagic" ? candidatesFor(state, user, ability).filter(isMeant) : [];
  return crowd.length > 1 ? [crowd.map(({ id }) => id)] : [];
}

/** Each move with no target, and then with each that it could have. */
function action(state: BattleState, { by }: Decision): CatgirlChoice[] {
  const user = fighterOf(state, by);
  return [...user.abilities.filter((each) => isMove(each) && each.equipped), abilityOf(user, "")].flatMap((ability) =>
    [[], ...candidatesFor(state, user, ability).map(({ id }) => [id]), ...crowdFor(state, user, ability)].map(
      (targets) => ({
        kind: "use" as const,
        by,
        item: ability.id,
        targets,
      }),
    ),
  );
}

function aim(state: BattleState, decision: Decision): SharedChoice[] {
  const card = cardAt(state, decision.card);
  return aimChoices(
    card,
    decision.by,
    candidatesFor(state, fighterOf(state, card.record.by), useRecord(card.record).move),
  );
}

function override(state: BattleState, { card = "", row: index = 0 }: Decision): CatgirlChoice[] {
  const record = useRecord(cardAt(state, card).record);
  const row = record.rows[index];
  const target = row && findFighter(state, row.target);
  if (!target) return [];
  const set = (field: (typeof OVERRIDES)[number], value: number | boolean): CatgirlChoice => ({
    kind: "override",
    card,
    row: index,
    field,
    value: Number(value),
  });
  const amount = amountOf(record, row);
  const saves = record.move.save ? [true, false].filter((saved) => row.state === "open" || saved !== row.saved) : [];
  return [
    set("real", !row.real),
    ...saves.map((saved) => set("saved", saved)),
    ...(row.armour.length || armourTotal(target) ? [set("armour", !row.armour.length)] : []),
    ...NUDGES.flatMap((by) => (amount === null || amount + by < 0 ? [] : set("amount", amount + by))),
  ];
}

export const CHOICES: GameRules<BattleState, CatgirlChoice>["choices"] = {
  action,
  aim,
  override,
  defend: (_state, { by, card = "", row = 0 }) => [{ kind: "save", card, row, by }],
  declare: (_state, { card }) => [true, false].map((success) => ({ kind: "declare", card, success })),
};
