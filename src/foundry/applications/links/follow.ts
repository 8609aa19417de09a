import { readHarm } from "../../../engine/harm.ts";
import { planFormula } from "../../../engine/odds/d6-plan.ts";
import { requireGm } from "../../../engine/rule.ts";
import { Refusal } from "../../../engine/util/refusal.ts";
import { plainName } from "../../../engine/util/typed-input.ts";
import { worldActors } from "../../battle/actors.ts";
import { targetedActors } from "../../battle/targets.ts";
import { actionsFor, allGames, gameById, gameOfType, gamesOn } from "../../games/registry.ts";
import { t } from "../../helpers/text.ts";
import { sendRequest } from "../../sockets/send.ts";
import { type Encounter, readEncounter, readEnemies, stageBattle } from "../board/encounter.ts";
import { postCall } from "../chat/call-card.ts";
import { openForecast } from "../forecast/open.ts";
import { decide } from "../roll-dialog/roll-dialog.ts";
import { showTypedTitle } from "../../show/title.ts";
import { openSeason } from "../season/window.ts";

type Actors = Actor.Implementation[];

/** Those whom this user may act for, her own character and the players' first. */
function hers(): Actors {
  const rank = (actor: Actor.Implementation): number =>
    Number(actor !== game.user.character) + Number(!actor.hasPlayerOwner);
  return worldActors()
    .filter((actor) => actor.isOwner && gamesOn().some((each) => each === gameOfType(actor.type) && each.fights(actor)))
    .sort((a, b) => rank(a) - rank(b));
}

/** Her targets if she has any that fit, the only one who fits, or else whoever she chooses. */
async function whom(title: string, fits: (actor: Actor.Implementation) => boolean | Promise<boolean>): Promise<Actors> {
  const fitting = async (actors: Actors): Promise<Actors> =>
    (await Promise.all(actors.map(async (actor) => ((await fits(actor)) ? [actor] : [])))).flat();
  const targeted = await fitting(targetedActors().filter((actor) => actor.isOwner && gameOfType(actor.type)));
  if (targeted.length) return targeted;
  const offered = await fitting(hers());
  const [first] = offered;
  if (!first) throw new Refusal("MH.Link.Nobody");
  if (offered.length === 1) return offered;
  const decision = await decide(
    {
      game: gameOfType(first.type)?.id ?? "",
      title,
      answers: { target: first.uuid },
      fields: ({ target }) => [
        {
          name: "target",
          label: t("MH.Link.Who"),
          wide: true,
          options: offered.map(({ uuid, name }) => ({ value: uuid, label: name, selected: uuid === target })),
        },
      ],
      forecast: () => ({ lines: [], formula: title, caption: "" }),
      goLabel: t("MH.Link.Go"),
      modeless: true,
    },
    true,
  );
  return offered.filter(({ uuid }) => uuid === decision?.answers.target);
}

function requireGoal(id: string | undefined, stat: string, numbered: boolean, difficulty: string | undefined): void {
  const graded = gameById(id ?? "")?.gradesChecks;
  if (graded ? numbered : difficulty)
    throw new Refusal(`MH.Link.${graded ? "TakesDifficulty" : "TakesNumber"}`, { stat });
}

/** False when no game's party has that roll. */
async function askParty(stat: string, target: number | null, difficulty: string | undefined): Promise<boolean> {
  const squashed = (text: string): string => text.toLowerCase().replaceAll(" ", "");
  const wanted = [stat, (difficulty ?? "average") + stat].map(squashed);
  for (const { id, load } of gamesOn()) {
    const { party } = await load();
    const call = party.calls().find((each) => wanted.includes(squashed(each.id)));
    if (!call || !party.members().length) continue;
    requireGoal(id, stat, target !== null, difficulty);
    await postCall({ game: id, call: call.id, target: call.hasTarget ? target : null }, party.members());
    return true;
  }
  return false;
}

async function check(argument: string): Promise<void> {
  const [, stat = "", target, difficulty] =
    /^(.*?)(?: (?:vs\.? ?)?(-?\d+)| (easy|average|hard|very ?hard))?$/s.exec(plainName(argument)) ?? [];
  if (game.user.isGM && !targetedActors().length && (await askParty(stat, target ? Number(target) : null, difficulty)))
    return;
  const hasStat = async (actor: Actor.Implementation): Promise<boolean> =>
    Boolean((await actionsFor(actor)).statName(actor, stat));
  const everyone = [...worldActors(), ...targetedActors()].filter((actor) => gameOfType(actor.type)?.fights(actor));
  if (everyone.length && !(await Promise.all(everyone.map(hasStat))).includes(true))
    throw new Refusal("MH.Link.NoStat", { stat });
  const actors = await whom(t("MH.Link.Label.check", { argument }), hasStat);
  for (const { type } of actors) requireGoal(gameOfType(type)?.id, stat, Boolean(target), difficulty);
  for (const actor of actors) await actor.rollCheck(stat, { target: target ? Number(target) : undefined, difficulty });
}

/** One card for each game among them. A player's targets are her own, so the first of them can answer for it. */
async function harm(actors: Actors, option: string, item = ""): Promise<void> {
  for (const { id } of allGames()) {
    const targets = actors.filter(({ type }) => gameOfType(type)?.id === id).map(({ uuid }) => uuid);
    for (const by of game.user.isGM && targets.length ? [""] : targets)
      await sendRequest(id, { kind: "harm", by, targets: by ? [by] : targets, option, item });
  }
}

async function damage(argument: string): Promise<void> {
  const only = allGames().find(({ id }) => plainName(argument).startsWith(`${id} `));
  const { plan, real } = readHarm(argument.slice(only?.id.length));
  const title = t("MH.Link.Label.damage", { argument: planFormula(plan) });
  await harm(
    await whom(title, ({ type }) => !only || gameOfType(type) === only),
    `${planFormula(plan)}${real ? " real" : ""}`,
  );
}

async function status(argument: string): Promise<void> {
  const wanted = plainName(argument);
  const found = allGames().flatMap((owner) =>
    (owner.statuses ?? [])
      .filter(({ id, name, hud }) => hud !== false && [id, plainName(t(name))].includes(wanted))
      .map((entry) => ({ owner, entry })),
  );
  const [first] = found;
  if (!first) throw new Refusal("MH.Link.NoStatus", { name: argument });
  await harm(await whom(t(first.entry.name), ({ type }) => gameOfType(type) === first.owner), "", first.entry.id);
}

function gameAndRest(argument: string): [string, string] {
  const [, typed = "", rest = ""] = /^(\S+)\s*(.*)$/s.exec(argument) ?? [];
  const games = allGames().map(({ id }) => id);
  if (!games.includes(plainName(typed))) throw new Refusal("MH.Link.NoGame", { name: typed, games: games.join(", ") });
  return [plainName(typed), rest];
}

const title = async (argument: string): Promise<unknown> => showTypedTitle(...gameAndRest(argument));

const season = async (argument: string): Promise<unknown> => openSeason(gameAndRest(argument)[0]);

async function encounter(
  argument: string,
  open: (id: string, first: Encounter, later: Actors[]) => Promise<unknown>,
): Promise<void> {
  requireGm({ gm: game.user.isGM });
  const [id, rest] = gameAndRest(plainName(argument));
  // In a forecast, semicolons part the battles of an episode.
  const [first = "", ...others] = rest.split(";");
  await open(id, await readEncounter(id, first), await Promise.all(others.map((each) => readEnemies(id, each))));
}

export type LinkKind = "battle" | "forecast" | "pool" | "check" | "damage" | "status" | "title" | "season" | "clock";

export function followLink(kind: LinkKind, argument: string): Promise<unknown> | undefined {
  if (kind === "battle")
    return encounter(argument, (id, first) => stageBattle(id, { ...first, link: plainName(argument) }));
  if (kind === "forecast") return encounter(argument, (id, { actors }, later) => openForecast(id, { actors, later }));
  if (kind === "pool" || kind === "clock")
    return allGames()
      .flatMap(({ chatCommands = [] }) => chatCommands)
      .find(({ name }) => name === kind)
      ?.run(argument);
  return { check, damage, status, title, season }[kind](argument);
}
