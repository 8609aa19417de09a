import { requireGm } from "../../../engine/rule.ts";
import { Refusal } from "../../../engine/util/refusal.ts";
import { runtimeOf } from "../../games/registry.ts";
import { t } from "../../helpers/text.ts";
import type { Lineup } from "./window.ts";

/** The window and the game's simulation are fetched when first opened. */
export async function openForecast(id: string, lineup: Lineup = {}): Promise<void> {
  requireGm({ gm: game.user.isGM });
  const [{ showForecast }, runtime] = await Promise.all([import("./window.ts"), runtimeOf(id)]);
  if (!runtime.battle.forecaster) throw new Refusal("MH.Forecast.No.game", { game: t(`MH.Game.${id}`) });
  await showForecast(await runtime.battle.forecaster(), runtime, lineup);
}
