/** A forecast's charts and its sample battle. */
import { MAX_ROUNDS } from "../../../engine/simulation/battle-runner.ts";
import { WATCHED } from "../../../engine/simulation/job.ts";
import { type Estimate, shareOf } from "../../../engine/simulation/tally.ts";
import { recordOf } from "../../../engine/util/records.ts";
import type { Words } from "../../../engine/util/refusal.ts";
import type { Forecaster } from "../../games/forecaster.ts";
import { counted, listed, percent, t } from "../../helpers/text.ts";
import type { Forecast } from "./run.ts";

export const say = (key: string, words: Words = {}): string => t(`MH.Forecast.${key}`, words);

const PARTS = ["value", "low", "high"] as const;

function barView(estimate: Estimate): object {
  const range = say("Range", { low: percent(estimate.low), high: percent(estimate.high) });
  return {
    ...recordOf(PARTS, (part) => estimate[part] * 100),
    text: percent(estimate.value),
    range,
  };
}

function roundsView({ rounds, tally: { rounds: counts, battles } }: Forecast): object {
  const tallest = Math.max(...counts) / battles;
  const columns = counts
    .map((count, round) => {
      const { value, low, high } = shareOf(count, battles);
      const label = say("Column", { round, chance: percent(value), low: percent(low), high: percent(high) });
      return {
        round,
        label,
        ...recordOf(PARTS, (part) => Math.min(100, ({ value, low, high }[part] / tallest) * 90)),
      };
    })
    .slice(1, Math.max(6, counts.findLastIndex(Boolean)) + 1);
  return {
    columns,
    mean: rounds.value.toFixed(1),
    margin: say("Margin", { margin: (rounds.high - rounds.value).toFixed(2) }),
  };
}

/** As in "3 Gloomling, Odd Sock". */
export function lineUpText(actors: Actor.Implementation[]): string {
  const countOf = (actor: Actor.Implementation): number => actors.filter((each) => each === actor).length;
  return listed(
    [...new Set(actors)].map((actor) => (countOf(actor) > 1 ? `${countOf(actor)} × ${actor.name}` : actor.name)),
  );
}

/** Copies are numbered. */
function namesOf(actors: Actor.Implementation[]): string[] {
  return actors.map((actor, index) => {
    const copy = actors.slice(0, index + 1).filter((each) => each === actor).length;
    return actors.indexOf(actor) === actors.lastIndexOf(actor) ? actor.name : `${actor.name} ${copy}`;
  });
}

function logView(forecaster: Forecaster, actors: Actor.Implementation[], { sample }: Forecast): object {
  const names = namesOf(actors);
  const nameOf = (id: string): string => names[Number(id)] ?? "";
  const steps = sample.log.flatMap(({ round, kind, by, item, targets, faces, changes, card }, place) => {
    if (!by || kind === "endTurn") return [];
    const move = actors[Number(by)]?.items.get(item)?.name ?? say(`Step.${kind}`);
    const text = say(
      kind === "guard" || kind === "shield" ? "Defends" : targets.length && targets[0] !== by ? "Aimed" : "Unaimed",
      {
        name: nameOf(by),
        move,
        target: nameOf(targets[0] ?? ""),
      },
    );
    return { round, text, answer: card !== place, dice: faces.join(" "), notes: forecaster.notes(changes, by, nameOf) };
  });
  const rounds = Array.from({ length: sample.rounds }, (_, index) => ({
    title: t("MH.Board.Round", { round: index + 1 }),
    steps: steps.filter(({ round }) => round === index + 1),
  }));
  return { rounds, ending: say(`Ending.${String(sample.won)}`) };
}

export function resultView(
  forecaster: Forecaster,
  actors: Actor.Implementation[],
  result: Forecast,
  length = 1,
): object {
  const { game: id } = forecaster;
  const { battles, undecided } = result.tally;
  const names = namesOf(actors);
  const characters = actors.flatMap((actor, index) => {
    const fate = result.characters[index];
    return fate
      ? {
          name: names[index],
          side: forecaster.sideOf(actor),
          defeat: barView(fate.defeat),
          worse: forecaster.risksWorse(actor) && barView(fate.worse),
        }
      : [];
  });
  const unused = [...new Set(actors)].flatMap((actor) => {
    const used = actors.flatMap((each, index) => (each === actor ? (result.used[index] ?? []) : []));
    const text = listed(forecaster.moves(actor).flatMap(({ id, name }) => (used.includes(id) ? [] : name)));
    return text ? t("MH.Board.Named", { name: actor.name, text }) : [];
  });
  return {
    episode: length > 1 && say("Episode", { length }),
    win: barView(result.win),
    basis: counted("MH.Forecast.Basis", battles, { count: battles.toLocaleString(game.i18n.lang) }),
    undecided: undecided > 0 && say("Undecided", { chance: percent(undecided / battles), rounds: MAX_ROUNDS }),
    rounds: roundsView(result),
    fates: {
      defeat: say(`${id}.defeat`),
      worse: characters.some(({ side, worse }) => side === "party" && worse) && say(`${id}.worse`),
    },
    party: characters.filter(({ side }) => side === "party"),
    enemies: characters.filter(({ side }) => side === "enemy"),
    leftOut: [
      say(`${id}.leftOut`),
      ...(unused.length ? [say("Unused", { count: Math.min(WATCHED, battles) })] : []),
      ...unused,
    ],
    log: logView(forecaster, actors, result),
  };
}
