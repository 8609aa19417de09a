/** The four bands as one character sees them, and the order of the round. */
import { hasTurn, membersOf, roundOf } from "../../../../engine/state.ts";
import { turnStateOf } from "../../../../engine/turns.ts";
import { numeral } from "../../../../foundry/helpers/text.ts";
import { seesNumbers } from "../../actions/odds.ts";
import { moveWarning } from "../../rules/battle/costs.ts";
import { canAct, type Fighter, isInFight, sideOf } from "../../rules/battle/fighter.ts";
import { rangeOf } from "../../rules/battle/ranges.ts";
import { BANDS, CLOSE, EXTREME } from "../../rules/vocabulary.ts";
import { markersOf, stateText } from "../words.ts";
import { type GardenButtons, onBoard } from "./action-bar.ts";
import { faceOn } from "../../../../foundry/applications/board/stage-view.ts";
import { drawnFace } from "../../../../foundry/show/faces.ts";
import { actorAt } from "../../../../foundry/helpers/boundary.ts";
import { word } from "../../word.ts";

export interface FieldContext {
  buttons: GardenButtons;
  viewer: Fighter;
  /** The friend whom she would help, and the enemy whom she would attack. */
  marked: (Fighter | undefined)[];
  /** The ranges that she is arranging for a teleport, by id. */
  arranged: Map<string, number> | undefined;
}

export const seenBy = ({ state, gm, controls }: GardenButtons): Fighter[] =>
  membersOf(state).filter(({ id, presence }) => gm || presence !== "hidden" || controls(id));

const shownRange = ({ buttons, viewer, arranged }: FieldContext, other: Fighter): number =>
  arranged?.get(other.id) ?? rangeOf(buttons.state, viewer, other);

function mayShift({ buttons, viewer, arranged }: FieldContext): boolean {
  if (arranged) return true;
  return roundOf(buttons.state) ? buttons.controls(viewer.id) && !moveWarning(buttons.state, viewer) : buttons.gm;
}

function healthView(fighter: Fighter): object {
  const { values, maxHp, heart } = fighter;
  if (!seesNumbers(fighter)) {
    const unhurt = values.hp >= maxHp;
    return {
      hp: stateText(fighter) || onBoard(unhurt ? "Unhurt" : "Hurt"),
      width: unhurt ? 100 : values.hp > 0 ? 50 : 0,
    };
  }
  return {
    hp: onBoard("Hp", { hp: numeral(values.hp), max: maxHp }),
    width: Math.round((Math.max(0, values.hp) / maxHp) * 100),
    warmth: isInFight(fighter) && onBoard("Warmth", { warmth: numeral(values.warmth), max: heart }),
    state: stateText(fighter),
  };
}

function tokenView(field: FieldContext, fighter: Fighter): object {
  const { buttons, viewer, marked } = field;
  const { id, name } = fighter;
  const range = shownRange(field, fighter);
  const movable = fighter !== viewer && mayShift(field);
  const shift = (to: number, key: string): object | false =>
    movable && to >= CLOSE && to <= EXTREME && { to, label: onBoard(`Shift.${key}`, { name }) };
  return {
    ...healthView(fighter),
    id,
    name,
    img: faceOn(buttons, fighter, fighter.values.hp / fighter.maxHp),
    movable,
    side: sideOf(fighter),
    viewer: fighter === viewer,
    marked: marked.includes(fighter),
    current: hasTurn(buttons.state, fighter),
    out: !canAct(fighter),
    hidden: fighter.presence === "hidden",
    markers: markersOf(buttons.state, fighter),
    closer: shift(range - 1, "closer"),
    farther: shift(range + 1, "farther"),
  };
}

function orderView({ buttons, viewer }: FieldContext): object[] {
  const { order, done } = turnStateOf(buttons.state);
  const placeOf = ({ id }: Fighter): number => order.findIndex((each) => each.id === id);
  return seenBy(buttons)
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((fighter) => ({
      id: fighter.id,
      name: fighter.name,
      img: drawnFace(actorAt(fighter.id)) ?? fighter.img,
      initiative: order[placeOf(fighter)]?.initiative,
      current: hasTurn(buttons.state, fighter),
      past: done.includes(fighter.id) || !canAct(fighter),
      viewer: fighter === viewer,
      hint: onBoard("ViewFrom", { name: fighter.name }),
    }));
}

export function fieldView(field: FieldContext): object {
  const { buttons, viewer } = field;
  const last = (each: Fighter): number => Number(sideOf(each) === sideOf(viewer)) + Number(!isInFight(each)) * 2;
  const others = seenBy(buttons)
    .filter((each) => each !== viewer)
    .sort((a, b) => last(a) - last(b));
  const bands = BANDS.map((id, range) => ({
    id,
    range,
    label: word(`Band.${id}.name`),
    reach: word(`Band.${id}.reach`),
    tokens: others.filter((each) => shownRange(field, each) === range).map((each) => tokenView(field, each)),
  }));
  return {
    order: orderView(field),
    viewer: tokenView(field, viewer),
    bands,
    // A crowded band takes the room of the empty ones, so that everyone fits without scrolling.
    columns: bands
      .map(({ tokens: { length } }) => (length ? `minmax(112px, ${length}fr)` : "minmax(92px, 0.01fr)"))
      .join(" "),
  };
}
