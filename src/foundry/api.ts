/** The calls of `game.system.api`, which fetch what they need when first made. */
import { recordOf } from "../engine/util/records.ts";
import { openForecast } from "./applications/forecast/open.ts";
import type { ForecastOptions } from "./applications/forecast/run.ts";
import { openParty } from "./applications/party/open.ts";
import type { GameDefinition } from "./games/definition.ts";
import { latestCombatOf, openBoard } from "./games/registry.ts";
import { aCombat, actorList, anActor, type ArgumentCheck, optional, someOptions } from "./helpers/arguments.ts";
import { attempt } from "./helpers/text.ts";

type Call = (...parameters: never[]) => unknown;
type Lazy<Each extends Call> = (...parameters: Parameters<Each>) => Promise<Awaited<ReturnType<Each>> | null>;

/** `checks` has each call's name, with the checks on its first arguments. A refusal is shown, and gives `null`. */
export function lazyCalls<Name extends string, Calls extends Record<Name, Call>>(
  load: () => Promise<Calls>,
  checks: Record<Name, ArgumentCheck[]>,
): { [Each in Name]: Lazy<Calls[Each]> } {
  const lazy =
    (name: Name): Call =>
    (...given: unknown[]) =>
      attempt(async () => {
        const checked = checks[name].map((check, place) => check(given[place]));
        // `null` stands for an argument that is left out.
        const rest = given.slice(checked.length).map((each) => each ?? undefined);
        return (await load())[name](...([...checked, ...rest] as never[]));
      });
  return recordOf(Object.keys(checks) as Name[], lazy) as { [Each in Name]: Lazy<Calls[Each]> };
}

export function gameApi({ id, api, load, forecasts }: GameDefinition): object {
  const rosterCalls = async (): Promise<Record<"addParty" | "addToBattle" | "placeOnScene", Call>> => {
    const [calls, { battle }] = await Promise.all([import("./battle/roster.ts"), load()]);
    return {
      addParty: (combat: Combat.Implementation) => calls.addParty(battle.roster, combat),
      addToBattle: (combat: Combat.Implementation, actor: Actor.Implementation, count?: number) =>
        calls.addToBattle(battle.roster, combat, actor, count),
      placeOnScene: calls.placeOnScene.bind(null, id),
    };
  };
  const gmCalls = async (): Promise<Record<"makeFoe" | "fitToParty", Call>> => {
    const [{ makeFoe }, { fitToParty }] = await Promise.all([
      import("./foes/make-foe.ts"),
      import("./applications/foes/fit.ts"),
    ]);
    return { makeFoe: makeFoe.bind(null, id), fitToParty: fitToParty.bind(null, id) };
  };

  return {
    ...lazyCalls(async () => (await import("./applications/table-calls.ts")).tableCalls(id), {
      ...recordOf(
        ["restParty", "setFoesAutopilot", "openEpisodeMaker", "openSeason", "openBrowser"] as const,
        () => [],
      ),
      endSession: [optional(actorList)],
      makeEpisode: [someOptions],
    }),
    ...api,
    ...lazyCalls(() => import("./autopilot/calls.ts"), { setAutopilot: [anActor], autoTurn: [aCombat] }),
    ...lazyCalls(gmCalls, { makeFoe: [someOptions], fitToParty: [aCombat, someOptions] }),
    ...lazyCalls(async () => ({ showTitle: (await import("./show/title.ts")).showTitle.bind(null, id) }), {
      showTitle: [(title) => title, someOptions],
    }),

    ...lazyCalls(rosterCalls, { addParty: [aCombat], addToBattle: [aCombat, anActor], placeOnScene: [aCombat] }),

    openParty: () => attempt(() => openParty(id)),
    openBoard: (combat?: Combat.Implementation) =>
      attempt(() => openBoard(id, optional(aCombat)(combat) ?? latestCombatOf(id))),
    ...(forecasts && {
      openForecast: (combat?: Combat.Implementation) =>
        attempt(() => openForecast(id, { combat: optional(aCombat)(combat) })),
      forecast: (actors: Actor.Implementation[], options?: ForecastOptions) =>
        attempt(async () => {
          const [{ forecast }, forecaster] = await Promise.all([
            import("./applications/forecast/run.ts"),
            (await load()).battle.forecaster?.(),
          ]);
          return forecaster && forecast(forecaster, actorList(actors), options ?? {});
        }),
    }),
  };
}
