/** The calls of `game.system.api`, which fetch what they need when first made. */
import { openForecast } from "./applications/forecast/open.ts";
import type { ForecastOptions } from "./applications/forecast/run.ts";
import { openParty } from "./applications/party/open.ts";
import type { GameDefinition } from "./games/definition.ts";
import { latestCombatOf, openBoard } from "./games/registry.ts";
import { attempt } from "./helpers/text.ts";

type Call = (...parameters: never[]) => unknown;
type Lazy<Each extends Call> = (...parameters: Parameters<Each>) => Promise<Awaited<ReturnType<Each>> | null>;

/** A refusal is shown, and gives `null`. */
export function lazyCalls<Name extends string, Calls extends Record<Name, Call>>(
  load: () => Promise<Calls>,
  names: readonly Name[],
): { [Each in Name]: Lazy<Calls[Each]> } {
  const calls = names.map((name) => [
    name,
    (...parameters: never[]) => attempt(async () => (await load())[name](...parameters)),
  ]);
  return Object.fromEntries(calls) as { [Each in Name]: Lazy<Calls[Each]> };
}

export function gameApi({ id, api, load, forecasts }: GameDefinition): object {
  return {
    ...api,
    ...lazyCalls(async () => {
      const [
        { addParty, addToBattle, placeOnScene },
        {
          battle: { roster },
        },
      ] = await Promise.all([import("./battle/roster.ts"), load()]);
      return {
        addParty: (combat: Combat.Implementation) => addParty(roster, combat),
        addToBattle: addToBattle.bind(null, roster),
        placeOnScene: placeOnScene.bind(null, id),
      };
    }, ["addParty", "addToBattle", "placeOnScene"]),
    openParty: () => attempt(() => openParty(id)),
    openBoard: (combat?: Combat.Implementation) => attempt(() => openBoard(id, combat ?? latestCombatOf(id))),
    ...(forecasts && {
      openForecast: (combat?: Combat.Implementation) => attempt(() => openForecast(id, { combat })),
      forecast: (actors: Actor.Implementation[], options?: ForecastOptions) =>
        attempt(async () => {
          const [{ forecast }, forecaster] = await Promise.all([
            import("./applications/forecast/run.ts"),
            (await load()).battle.forecaster?.(),
          ]);
          return forecaster && forecast(forecaster, actors, options);
        }),
    }),
  };
}
