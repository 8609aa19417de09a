/** Dice as the rules see them. A card remembers its own, so that a player's Undo takes back a choice and never a roll. */

/** Gives the faces. With `successFace` the dice are a pool that counts successes. */
export type Dice = (count: number, sides: number, successFace?: number) => number[];

interface Rolled {
  sides: number;
  faces: number[];
}

export interface CardDice {
  /** In the order in which they were rolled. */
  used: Rolled[];
  /** From a card that she undid. They are used before any new die is rolled. */
  spare: Rolled[];
  /** Whether it has used any of those. */
  reused: boolean;
}

/** The dice of the cards that she has undone. They last until she next rolls, since she may put her action off, or until the battle or the scene that `turn` names is over. */
export interface KeptDice {
  turn: string;
  rolls: Rolled[];
}

export const cardDiceFrom = (kept: Rolled[] = []): CardDice => ({ used: [], spare: [...kept], reused: false });

/** A roll that needs more dice than were kept rolls the rest. One that needs fewer still remembers them all. */
export function rollingOn(dice: CardDice, roll: Dice): Dice {
  return (count, sides, successFace) => {
    const kept = dice.spare.find((each) => each.sides === sides);
    const faces = [...(kept?.faces ?? [])];
    if (count > faces.length) faces.push(...roll(count - faces.length, sides, successFace));
    dice.spare = dice.spare.filter((each) => each !== kept);
    dice.used.push({ sides, faces });
    dice.reused ||= kept !== undefined;
    return faces.slice(0, count);
  };
}
