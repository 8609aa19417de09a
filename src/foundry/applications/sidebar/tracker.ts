/** Adds to Foundry's combat tracker after it is drawn, and does without any part of it that is not there. */
import { gameOfCombat, gamesOn, openBoard } from "../../games/registry.ts";
import { parseElement } from "../../helpers/dom.ts";
import { escapeHtml } from "../../helpers/text.ts";
import { openForecast } from "../forecast/open.ts";
import { launcher, toolsOf } from "./directory.ts";

/** An empty combat that Foundry's own button made can become any game's. */
function boardButtons(combat: Combat.Implementation | null): HTMLElement[] {
  const own = gameOfCombat(combat);
  const label = own ? "MH.Table.OpenBoard" : "MH.Table.NewBattle";
  return (own ? [own] : game.user.isGM ? gamesOn() : []).map(({ id, forecasts }) =>
    toolsOf(
      id,
      launcher(label, "fa-chess-board", () => openBoard(id, combat)),
      ...(forecasts && game.user.isGM
        ? [launcher("MH.Forecast.Open", "fa-chart-simple", () => openForecast(id, { combat: own && combat }))]
        : []),
    ),
  );
}

async function addNotes(combat: Combat.Implementation, element: HTMLElement): Promise<void> {
  const battle = (await gameOfCombat(combat)?.load())?.battle;
  for (const old of element.querySelectorAll(".mh-tracker-note")) old.remove();
  for (const row of element.querySelectorAll<HTMLElement>("li.combatant[data-combatant-id]")) {
    const actor = combat.combatants.get(row.dataset.combatantId ?? "")?.actor;
    const note = actor && battle?.trackerNote?.(actor, combat);
    if (note)
      row
        .querySelector(".token-name")
        ?.append(parseElement(`<small class="mh-tracker-note">${escapeHtml(note)}</small>`));
  }
}

export function decorateTracker({ viewed }: { viewed?: Combat.Implementation | null }, element: HTMLElement): void {
  for (const old of element.querySelectorAll(".mh-tools")) old.remove();
  // The popped-out tracker is given with its window's frame.
  (element.querySelector(".window-content") ?? element).prepend(...boardButtons(viewed ?? null));
  if (viewed) void addNotes(viewed, element);
}
