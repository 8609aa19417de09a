/** The calls of `game.system.api`, which fetch what they need when first made. */
import { attempt } from "../foundry/text.ts";
import type { GameDefinition } from "../games/game.ts";
import { type Muster } from "../games/muster.ts";
import { latestCombatOf, openBoard } from "../games/register.ts";
import type { Battlefield } from "../table/combats.ts";
import { openForecast } from "./forecast/open.ts";
import type { ForecastOptions } from "./forecast/run.ts";
import { openParty } from "./open-party.ts";

type Call = (...parameters: never[]) => unknown;
type Later<Each extends Call> = (...parameters: Parameters<Each>) => Promise<Awaited<ReturnType<Each>> | null>;

/** A refusal is shown, and gives `null`. */
export function laterCalls<Name extends string, Calls extends Record<Name, Call>>(
  load: () => Promise<Calls>,
  names: readonly Name[],
): { [Each in Name]: Later<Calls[Each]> } {
  const calls = names.map((name) => [
    name,
    (...parameters: never[]) => attempt(async () => (await load())[name](...parameters)),
  ]);
  return Object.fromEntries(calls) as { [Each in Name]: Later<Calls[Each]> };
}

export function gameApi({ id, api, play, forecasts }: GameDefinition): object {
  return {
    ...api,
    ...laterCalls<"addParty" | "addToBattle", Muster>(
      async () => (await play()).table.muster,
      ["addParty", "addToBattle"],
    ),
    placeOnScene: (combat: Battlefield) =>
      attempt(async () => (await import("../table/muster.ts")).placeOnScene(id, combat)),
    openParty: () => attempt(() => openParty(id)),
    openBoard: (combat?: Battlefield) => attempt(() => openBoard(id, combat ?? latestCombatOf(id))),
    ...(forecasts && {
      openForecast: (combat?: Battlefield) => attempt(() => openForecast(id, { combat })),
      forecast: (actors: Actor.Implementation[], options?: ForecastOptions) =>
        attempt(async () => {
          const [{ forecast }, forecaster] = await Promise.all([
            import("./forecast/run.ts"),
            (await play()).table.forecaster?.(),
          ]);
          return forecaster && forecast(forecaster, actors, options);
        }),
    }),
  };
}
