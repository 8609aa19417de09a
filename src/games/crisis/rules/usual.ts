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
    hp: boss ? 240 + 30 * level : 40 + 14 * level,
    attack: boss ? 18 + 4 * level : 15 + Math.floor(2.5 * level),
    mp: 2 + level + (boss ? 6 : 0),
    iv: 5 + level,
    bestStat: 3 + Math.ceil((2 * level) / 3),
  };
}
