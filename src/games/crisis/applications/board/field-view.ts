/** The rows of the board and those who stand in them. */
import type { ChoiceOf } from "../../../../engine/choice.ts";
import { hasTurn, membersOf, roundOf } from "../../../../engine/state.ts";
import { sum } from "../../../../engine/util/lines.ts";
import type { Words } from "../../../../engine/util/refusal.ts";
import { targetedIds } from "../../../../foundry/battle/targets.ts";
import { packChoice } from "../../../../foundry/games/card-view.ts";
import { listed, percent, t } from "../../../../foundry/helpers/text.ts";
import { isHarmful } from "../../rules/battle/effects.ts";
import {
  canAct,
  type Fighter,
  isDown,
  isStanding,
  lastingOf,
  type Move,
  numbersFor,
  partsOf,
  sideOf,
  statusesOf,
  PURIFIED,
} from "../../rules/battle/fighter.ts";
import { type Area, areaOf, areasOf, sameArea } from "../../rules/battle/formation.ts";
import { attackOdds } from "../../rules/battle/hit.ts";
import { woundUp } from "../../rules/battle/specials.ts";
import type { BattleState, Trap } from "../../rules/battle/state.ts";
import { candidatesFor, targetWarning, type User } from "../../rules/battle/targets.ts";
import type { CrisisChoice } from "../../rules/choices.ts";
import { engine } from "../../rules/engine.ts";
import { type CrisisButtons, seesNumbers } from "../buttons.ts";
import { lastingText } from "../cards/changes.ts";
import { partView } from "../heroine-view.ts";
import { stopText } from "../item-facts.ts";
import { statusView } from "../statuses.ts";
import { faceOn } from "../../../../foundry/applications/board/stage-view.ts";

export const word = (key: string, words: Words = {}): string => t(`MH.Crisis.Board.${key}`, words);

/** A move that has been chosen and waits for its target. */
export interface Aiming {
  choice: ChoiceOf<CrisisChoice, "use" | "finisher">;
  user: User;
  move: Move;
}

export interface Focus {
  buttons: CrisisButtons;
  /** Whose actions the bar shows. */
  selected: User | undefined;
  aiming: Aiming | null;
}

export function areaName(state: BattleState, { side, row, lane }: Area): string {
  if (state.battle?.values.lanes === 1) return word(`Area.${side}.${row}`);
  return side === "party" && row === "back"
    ? word("Area.centre")
    : word("Area.inLane", { area: word(`Area.${side}.${row}`), lane: lane + 1 });
}

/** Out of reach of the move being aimed, or else of every attack that the selected fighter has. */
function aimView({ buttons: { state }, aiming, selected }: Focus, target: User): object {
  if (!aiming) {
    const attacks = selected && selected.kind !== "trap" && roundOf(state) > 0 ? selected.moves.filter(isHarmful) : [];
    const reasons = attacks.flatMap((move) =>
      selected && candidatesFor(state, selected, move).includes(target)
        ? (targetWarning(state, selected, move, target)?.key ?? "")
        : [],
    );
    const far = reasons.length > 0 && reasons.every((key) => key === "MH.Crisis.No.reach");
    return { dimmed: far, odds: far ? word("OutOfReach") : "" };
  }
  const { user, move, choice } = aiming;
  if (!candidatesFor(state, user, move).includes(target)) return { dimmed: true };
  const warning = targetWarning(state, user, move, target);
  const fire = packChoice(engine.toRequest({ ...choice, targets: [target.id] }));
  if (warning)
    return {
      fire,
      dimmed: true,
      hint: t(warning.key, warning.words),
      odds: warning.key === "MH.Crisis.No.reach" ? word("OutOfReach") : "",
    };
  const odds =
    target.kind !== "trap" && seesNumbers(target) && choice.kind !== "finisher"
      ? attackOdds(state, user, move, target)
      : null;
  return { fire, odds: odds && word(`Odds.${odds.of}`, { chance: percent(odds.chance) }) };
}

function stateOf(fighter: Fighter): string {
  const { fate, fled } = fighter.values;
  if (isDown(fighter) && fighter.values.spent.includes(PURIFIED)) return word("State.purified");
  if (isDown(fighter)) return word(`State.${fate === "none" ? "down" : fate}`);
  if (!canAct(fighter)) return word(`State.${fled ? "fled" : "down"}`);
  return fighter.presence === "hidden" ? word("State.hidden") : "";
}

function healthView(fighter: Fighter): object {
  const { hp, mp } = fighter.values;
  const { maxHp, maxMp } = numbersFor(fighter);
  const share = hp / Math.max(1, maxHp.total);
  if (seesNumbers(fighter)) {
    return {
      width: Math.round(share * 100),
      hp: word("Hp", { hp, max: maxHp.total }),
      mp: word("Mp", { mp, max: maxMp.total }),
    };
  }
  const [width, condition] =
    share === 1 ? [100, "unhurt"] : share > 0.5 ? [75, "hurt"] : share > 0 ? [30, "reeling"] : [0, "down"];
  return { width, hp: word(`Condition.${condition}`) };
}

function commonView(focus: Focus, user: User): object {
  const { id, name, img } = user;
  const hers = focus.buttons.controls(id);
  return {
    id,
    name,
    img,
    hers,
    selected: focus.selected === user,
    picked: targetedIds().includes(id),
    pick: word("Pick", { name }),
    ...aimView(focus, user),
  };
}

function windUpText(fighter: Fighter): string {
  const move = woundUp(fighter);
  return move ? `${word("WindsUp", { move: move.name })} ${stopText(move.special)}` : "";
}

function tokenView(focus: Focus, fighter: Fighter): object {
  const numbers = seesNumbers(fighter);
  const parts = partsOf(fighter).map((part) => {
    const label = t(`MH.Crisis.Part.${part.part}`);
    return {
      ...partView(part),
      amount: numbers ? String(part.ap) : "",
      hint: numbers ? word("Part", { label, ...part }) : label,
    };
  });
  return {
    ...commonView(focus, fighter),
    img: faceOn(focus.buttons, fighter, fighter.values.hp / numbersFor(fighter).maxHp.total),
    ...healthView(fighter),
    side: sideOf(fighter),
    current: hasTurn(focus.buttons.state, fighter),
    out: !isStanding(fighter),
    state: stateOf(fighter),
    cp: numbers && fighter.kind === "heroine" ? t("MH.Crisis.Fact.cp", { cost: fighter.values.cp }) : "",
    parts,
    statuses: statusesOf(fighter).map((status) => statusView(status)),
    windUp: windUpText(fighter),
    lasting: listed(lastingOf(fighter).map(lastingText)),
  };
}

function trapView(focus: Focus, trap: Trap): object {
  const { dp, state } = trap.values;
  const wears = trap.continuous && state !== "discarded" && (focus.buttons.gm || state === "active");
  return {
    ...commonView(focus, trap),
    side: "enemy",
    out: state === "discarded",
    state: t(`MH.Crisis.TrapState.${state}`),
    ...(wears && { hp: word("Dp", { dp, max: trap.maxDp }), width: Math.round((dp / trap.maxDp) * 100) }),
  };
}

const MAX_ABREAST = 7;

/** Each row has room by its numbers, so that everyone fits without scrolling. A crowd stands two deep. */
function columnsOf(areas: (Area & { tokens: object[] })[], traps: number): string {
  const most = (side: Area["side"], row: Area["row"]): number =>
    Math.max(...areas.filter((each) => each.side === side && each.row === row).map(({ tokens }) => tokens.length));
  const counts = [most("party", "back"), most("party", "front"), most("enemy", "front"), most("enemy", "back") + traps];
  const empty = counts.some(Boolean) ? "84px" : "1fr";
  const depth = sum(counts) > MAX_ABREAST ? 2 : 1;
  return counts.map((count) => (count ? `minmax(112px, ${Math.ceil(count / depth)}fr)` : empty)).join(" ");
}

export function fieldView(focus: Focus): object {
  const { state, gm } = focus.buttons;
  const seen = membersOf(state).filter(({ presence }) => gm || presence !== "hidden");
  const areas = areasOf(state).map((area) => ({
    ...area,
    label: areaName(state, area),
    centre: area.side === "party" && area.row === "back",
    tokens: seen
      .filter((fighter) => sameArea(areaOf(state, fighter), area))
      .map((fighter) => tokenView(focus, fighter)),
  }));
  const traps = state.scenery
    .filter(({ values }) => gm || values.state !== "hidden")
    .map((trap) => trapView(focus, trap));
  return {
    areas,
    traps,
    columns: columnsOf(areas, traps.length),
    lanes: state.battle?.values.lanes,
    empty: !seen.length && word(gm ? "Empty.gm" : "Empty.player"),
  };
}
