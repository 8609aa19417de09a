/** The numbers around which the monsters of the compendium are written, for a GM who makes her own. */
export interface UsualNumbers {
  hp: number;
  attack: number;
  mp: number;
  iv: number;
  bestStat: number;
}

export function usualNumbers(level: number, boss: boolean): UsualNumbers {
  return {
    hp: boss ? 200 + 22 * level : 50 + 12 * level,
    attack: (boss ? 5 : 3) + Math.floor(level / (boss ? 8 : 4)),
    mp: 2 + level + (boss ? 6 : 0),
    iv: 5 + level,
    bestStat: 3 + Math.ceil((2 * level) / 3),
  };
}
