/** Choosing equipment within the Physical Attribute. */
import { type Random, shuffled } from "../../../../engine/odds/random.ts";
import { type Equipment, loadOf, notAmong, ofType } from "./entries.ts";

/** An armour takes the place of the one that she wears. */
export function withPiece(kit: readonly Equipment[], piece: Equipment): Equipment[] {
  return [...kit.filter(({ type }) => type !== "armour" || piece.type !== "armour"), piece];
}

export const fits = (kit: readonly Equipment[], piece: Equipment, capacity: number): boolean =>
  loadOf(withPiece(kit, piece)) <= capacity;

/** Keeps as much of her kit as fits, adds an armour and a weapon if she lacks them, and fills up with gear. */
export function surpriseKit(
  chosen: readonly Equipment[],
  offers: readonly Equipment[],
  capacity: number,
  random: Random,
): Equipment[] {
  let kit: Equipment[] = [];
  const add = (piece: Equipment, room = capacity): void => {
    if (fits(kit, piece, room)) kit = withPiece(kit, piece);
  };
  for (const piece of chosen) add(piece);
  const stock = shuffled(offers, random);
  const lacks = (type: Equipment["type"]): boolean => !ofType(kit, type).length;
  const weapons = ofType(stock, "weapon");
  const forWeapon = lacks("weapon") && weapons.length ? Math.min(...weapons.map(({ cost }) => cost)) : 0;
  for (const room of [capacity - forWeapon, capacity])
    for (const armour of ofType(stock, "armour")) if (lacks("armour")) add(armour, room);
  for (const weapon of weapons) if (lacks("weapon")) add(weapon);
  // Gear that costs nothing has a price of another kind, and would always fit. She takes that only by choice.
  for (const gear of notAmong(ofType(stock, "gear"), kit)) if (gear.cost > 0) add(gear);
  return kit;
}
