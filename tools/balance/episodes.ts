/** Plays an episode's battles with the ready parties. */
import { episodeOf, type LogEntry, type Simulation } from "../../src/engine/simulation/battle-runner.ts";
import { playUpTo } from "../../src/engine/simulation/tally.ts";
import { sum } from "../../src/engine/util/lines.ts";
import { recordOf } from "../../src/engine/util/records.ts";
import { simulationOf as catgirl } from "../../src/games/catgirl/ai/simulation.ts";
import { HOUSE_RULES } from "../../src/games/catgirl/rules/checks.ts";
import { simulationOf as crisis } from "../../src/games/crisis/ai/simulation.ts";
import { simulationOf as garden } from "../../src/games/garden/ai/simulation.ts";

import { Counts } from "./counts.ts";
import { abilityOf } from "../../src/games/catgirl/rules/battle/moves.ts";
import { type Favourite, Favourites } from "./favourites.ts";
import * as cast from "./fighters.ts";
import { BOT, STYLES } from "./styles.ts";

const PARTY = 4;

export interface Played {
  win: number;
  /** The mean for each battle, over the times that it was reached. */
  rounds: number[];
  /** The mean CP that each hero has earned by the end. */
  earned: number[];
}

function play(battles: Simulation[], times: number): Played {
  const lengths = battles.map((): number[] => []);
  const [first, ...later] = battles.map((battle, place): Simulation => (...given) => {
    const result = battle(...given);
    lengths[place]?.push(result.rounds);
    return result;
  });
  if (!first) throw new Error("An episode has no battle.");
  const [episode, earned] = [episodeOf([first, ...later], PARTY), Array<number>(PARTY).fill(0)];
  const counted: Simulation = (random) => {
    const result = episode(random);
    earned.forEach((total, place) => (earned[place] = total + Number(result.after[place]?.earned ?? 0) / times));
    return result;
  };
  const { wins } = playUpTo(times, counted, 1);
  return { earned, win: wins / times, rounds: lengths.map((each) => sum(each) / each.length) };
}

export function playCrisis(
  battles: string[],
  level: number,
  times: number,
  own: Parameters<typeof crisis>[2] = {},
  compareDice = false,
): Played {
  const party = cast.readyParty(level);
  const terms = { acts: true, compareDice, placed: false };
  const battleOf = (list: string): Simulation =>
    crisis([...party, ...cast.listed(list, cast.monsters).map(cast.monster)], terms, own);
  return play(battles.map(battleOf), times);
}

export type CrisisFigures = Played &
  Counts["figures"] &
  Record<keyof typeof STYLES | "diceAlone" | "diceAloneDirect", number>;

export function crisisFigures(battles: string[], level: number, times: number): CrisisFigures {
  const [counts, diceAlone] = [new Counts(), new Counts()];
  const styles = Object.keys(STYLES) as (keyof typeof STYLES)[];
  return {
    ...playCrisis(battles, level, times, { scoring: BOT, watch: counts.watch.bind(counts) }),
    ...counts.figures,
    ...recordOf(styles, (style) => playCrisis(battles, level, times, { scoring: STYLES[style] }).win),
    diceAlone: playCrisis(battles, level, times, { watch: diceAlone.watch.bind(diceAlone) }, true).win,
    diceAloneDirect: diceAlone.figures.direct,
  };
}

export const playGarden = (battles: string[], times: number): Played =>
  play(
    battles.map((list) => garden([...cast.readyKnights(), ...cast.listed(list, cast.gardeners).map(cast.gardener)])),
    times,
  );

export function playCatgirl(battles: string[], times: number): Played & { favourites: Favourite[] } {
  const [party, moves] = [cast.readyAvengers(), new Favourites()];
  const battleOf = (list: string): Simulation => {
    const foes = cast.listed(list, cast.avengers).map(cast.brawler);
    const battle = catgirl([...party, ...foes], { realistic: false, checks: HOUSE_RULES });
    return (random, _log, before) => {
      const log: LogEntry[] = [];
      const result = battle(random, log, before);
      for (const { kind, by, item } of log) {
        const user = kind === "use" && party[Number(by)];
        if (user) moves.add(user.name, abilityOf(user, item).name);
      }
      return result;
    };
  };
  return { ...play(battles.map(battleOf), times), favourites: moves.all };
}
