/** For each kind of decision, all that she might choose, in the order of her buttons. */
import type { Decision, SharedChoice } from "../../../engine/choice.ts";
import { cardAt, fighterOf, membersOf, otherSide } from "../../../engine/state.ts";
import { aimChoices, useRecord } from "../../../engine/targets.ts";
import { findById, memoize } from "../../../engine/util/memo.ts";
import { type Act, type Fighter, isDown, movesAt, sideOf, statusesOf } from "./battle/fighter.ts";
import { areasOf, isWithinAStep } from "./battle/formation.ts";
import { blowOf } from "./battle/hit.ts";
import { duePhase, isInPlay, probesOf, woundUp } from "./battle/specials.ts";
import { type BattleState, findTarget, standingOn } from "./battle/state.ts";
import { candidatesFor, isAimed } from "./battle/targets.ts";
import type { CrisisChoice } from "./choices.ts";
import type { Timing } from "./vocabulary.ts";
import { isDarkHeroine } from "./battle/darkness.ts";
import { hasFinisher, MAX_GIFT } from "./battle/finisher.ts";

type List = (state: BattleState, decision: Decision) => (CrisisChoice | SharedChoice)[];

/** Each move with no target, and then with each that it could have. */
function uses(state: BattleState, user: Fighter, timing: Timing): CrisisChoice[] {
  const choices: CrisisChoice[] = [];
  for (const move of movesAt(user, timing)) {
    if (!isInPlay(user, move) && woundUp(user) !== move) continue;
    choices.push({ kind: "use", by: user.id, item: move.id, targets: [] });
    if (isAimed(move))
      for (const { id } of candidatesFor(state, user, move))
        choices.push({ kind: "use", by: user.id, item: move.id, targets: [id] });
  }
  return choices;
}

const probesAt = (monster: Fighter, by: string): CrisisChoice[] =>
  probesOf(monster).map(({ id }) => ({ kind: "probe", by, item: id, targets: [monster.id] }));

function partyActions(state: BattleState, by: string): CrisisChoice[] {
  const choices: CrisisChoice[] = [];
  const mayFinish = hasFinisher(state);
  for (const each of membersOf(state)) {
    choices.push(...probesAt(each, by));
    if (sideOf(each) === "party" || each.presence !== "here") continue;
    if (mayFinish && !isDown(each)) choices.push({ kind: "finisher", by, targets: [each.id] });
    if (isDarkHeroine(each)) choices.push({ kind: "callBack", by, targets: [each.id] });
  }
  return choices;
}

function steps(state: BattleState, fighter: Fighter): CrisisChoice[] {
  return areasOf(state)
    .filter((area) => area.side === sideOf(fighter) && isWithinAStep(state, fighter, area))
    .map(({ row, lane }) => ({ kind: "move", by: fighter.id, to: row, lane }));
}

const itemsAt = (state: BattleState, by: string, timing: Timing): string[] =>
  movesAt(fighterOf(state, by), timing).map(({ id }) => id);

/** After a wound that no card gave her, the table says whose it was. */
const charaloss: List = (state, { by }) => {
  const fighter = fighterOf(state, by);
  const suspects = fighter.values.felledBy ? [] : standingOn(state, otherSide(sideOf(fighter)));
  const distinct = new Map(suspects.map(({ attacker, id }) => [attacker.identity, [id]]));
  return [...distinct.values(), []].map((targets) => ({ kind: "charaloss", by, targets }));
};

const defend: List = (state, { by, card = "", row = 0 }) => {
  const record = useRecord(cardAt(state, card).record);
  const blow = record.rows[row] && blowOf(state, record, record.rows[row], fighterOf(state, by));
  return (blow?.places ?? []).map((place) => ({ kind: "take", card, row, by, place }));
};

const aim: List = (state, decision) => {
  const card = cardAt(state, decision.card);
  const user = findTarget(state, card.record.by);
  return aimChoices(card, decision.by, user ? candidatesFor(state, user, useRecord(card.record).move) : state.fighters);
};

/** Those with a prerequisite come first, since they are the ones that a hit has just opened. */
const actsInOrder = memoize((acts: Act[]) =>
  acts.toSorted((a, b) => Number(a.needs.kind === "none") - Number(b.needs.kind === "none")),
);

export const CHOICES: Record<string, List> = {
  start(state, { by }) {
    const user = fighterOf(state, by);
    return [...uses(state, user, "start"), ...(sideOf(user) === "party" ? [{ kind: "flee", by } as const] : [])];
  },
  full(state, { by }) {
    const user = fighterOf(state, by);
    const party = sideOf(user) === "party" ? partyActions(state, by) : [];
    return [...uses(state, user, "full"), ...party, { kind: "wait", by }, { kind: "other", by }];
  },
  phase: (state, { by }) =>
    uses(state, fighterOf(state, by), "special")
      .filter((each) => "item" in each && each.item === duePhase(fighterOf(state, by))?.id)
      .reverse(),
  /** The GM's word that one of this monster's has been found. */
  expose: (state, { by }) => probesAt(fighterOf(state, by), ""),
  half(state, { by }) {
    const user = fighterOf(state, by);
    const shakes = statusesOf(user).map((status) => ({ kind: "shake", by, status }) as const);
    return [...uses(state, user, "half"), ...shakes, ...steps(state, user)];
  },
  /** Before the battle. */
  place: (state, { by }) => steps(state, fighterOf(state, by)),
  act: (state, { by }) => actsInOrder(fighterOf(state, by).acts).map(({ id }) => ({ kind: "act", by, item: id })),
  charaloss,
  comeback: (state, { by }) =>
    state.fighters
      .filter(isDown)
      .flatMap(({ id }) =>
        itemsAt(state, by, "comeback").map((item) => ({ kind: "use" as const, by, item, targets: [id] })),
      ),
  turnDark: (_state, { by }) => [{ kind: "turnDark", by }],
  trap: (state, { by }) => [
    { kind: "trigger", by, item: "", targets: [] },
    { kind: "reveal", by, revealed: findById(state.scenery, by)?.values.state === "hidden" },
  ],
  aim,
  boost: (state, { by, card = "" }) => itemsAt(state, by, "roll").map((item) => ({ kind: "boost", card, by, item })),
  /** `card` is the check's. */
  boostCheck: (state, { by, card: check = "" }) =>
    itemsAt(state, by, "roll").map((item) => ({ kind: "boostCheck", check, by, item })),
  boostGuard: (state, { by, card = "", row = 0 }) =>
    itemsAt(state, by, "roll").map((item) => ({ kind: "boostGuard", card, row, by, item })),
  guard: (state, { by, card = "", row = 0 }) =>
    itemsAt(state, by, "defence").map((item) => ({ kind: "guard", card, row, by, item })),
  give: (state, { by, card = "", row = 0 }) =>
    Array.from({ length: Math.min(MAX_GIFT, fighterOf(state, by).values.cp) + 1 }, (_, amount) => ({
      kind: "give",
      card,
      row,
      by,
      amount,
    })),
  unleash: (_state, { by, card = "" }) => [{ kind: "unleash", card, by }],
  cover: (_state, { by, card = "", row = 0 }) => [{ kind: "cover", card, row, by }],
  defend,
  reconsider: (_state, { by, card = "", row = 0 }) => [
    { kind: "reconsider", card, row, by },
    { kind: "uncover", card, row, by },
  ],
};
