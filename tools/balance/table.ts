import { meanRounds, playUpTo, type Tally } from "../../src/engine/simulation/tally.ts";
import { simulationOf } from "../../src/games/crisis/ai/simulation.ts";
import { type Actor, bossAt, monster, ordinaryAt, readyParty } from "./fighters.ts";

export interface Row {
  level: number;
  name: string;
  win: number;
  rounds: number;
  withoutActs: number;
  fits: boolean;
}

function rowOf(level: number, name: string, enemies: Actor[], [low, high]: [number, number], battles: number): Row {
  const fighters = [...readyParty(level), ...enemies.map(monster)];
  const play = (acts: boolean): Tally =>
    playUpTo(battles, simulationOf(fighters, { acts, compareDice: false, placed: false }), 1);
  const tally = play(true);
  const [win, rounds] = [tally.wins / battles, meanRounds(tally).value];
  return {
    level,
    name,
    win,
    rounds,
    withoutActs: play(false).wins / battles,
    fits: win >= low && win <= high && rounds >= 3 && rounds <= 6,
  };
}

export function balanceRows(battles: number, levels = [1, 3, 5, 10]): Row[] {
  return levels.flatMap((level) => [
    rowOf(level, "Ordinary", ordinaryAt(level), [0.85, 0.97], battles),
    ...bossAt(level).map((boss) => rowOf(level, boss.name, [boss], [0.55, 0.75], battles)),
  ]);
}

export function tableOf(rows: Row[]): string {
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  const lines = rows.map(({ level, name, win, rounds, withoutActs }) => [
    level,
    name,
    percent(win),
    rounds.toFixed(1),
    percent(withoutActs),
  ]);
  const head = ["Level", "Encounter", "Wins", "Rounds", "Wins without Crisis Acts"];
  return [head, head.map(() => "---"), ...lines].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
