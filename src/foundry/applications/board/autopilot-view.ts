/** The autopilot's switches on a board, and the selected character's standing orders. */
import type { BaseChoice } from "../../../engine/choice.ts";
import { type BaseState, type FighterIn, membersOf } from "../../../engine/state.ts";
import { cannot } from "../../../engine/util/refusal.ts";
import { hasAutopilot, isOnAutopilot, isPaused, setAutopilot } from "../../autopilot/switches.ts";
import { readTurnState, actorsIn } from "../../battle/combats.ts";
import { gameById, runtimeOf } from "../../games/registry.ts";
import { actorAt, update } from "../../helpers/boundary.ts";
import { t, listed } from "../../helpers/text.ts";
import { Buttons } from "../buttons.ts";
import type { BattleAdapter } from "../../battle/adapter.ts";

/** The field that switches one character's autopilot. Her orders' fields are named by their paths. */
const AUTOPILOT_FIELD = "autopilot";

/** One of the players' characters who has changed sides is still her player's to play. */
function foesIn<State extends BaseState, Choice extends BaseChoice>({
  engine,
  state,
}: Buttons<State, Choice>): Actor.Implementation[] {
  return membersOf<FighterIn<State>>(state)
    .flatMap((each) => (engine.sideOf(each) === "enemy" && actorAt(each.id)) || [])
    .filter(({ hasPlayerOwner }) => !hasPlayerOwner);
}

export async function switchFoes<State extends BaseState, Choice extends BaseChoice>(
  adapter: BattleAdapter<State, Choice>,
  { uuid }: Combat.Implementation,
  on: unknown,
): Promise<void> {
  for (const foe of foesIn(new Buttons(adapter, await adapter.read({ ids: [], battle: uuid }))))
    await setAutopilot(foe, on);
}

export function autopilotView<State extends BaseState, Choice extends BaseChoice>(
  buttons: Buttons<State, Choice>,
  combat: Combat.Implementation,
  suggested: string,
): object | false {
  const foes = foesIn(buttons);
  const begun = combat.round > 0;
  const paused = isPaused(combat);
  const mine = begun && buttons.controls(readTurnState(combat).turn);
  if (!buttons.gm) {
    // It stays on between battles, and she may be back from an evening away.
    const names = actorsIn(combat).flatMap((each) => (each.isOwner && isOnAutopilot(each) ? each.name : []));
    const note = suggested || (names.length > 0 && t("MH.Autopilot.Hers", { names: listed(names) }));
    return (mine || names.length > 0) && { suggests: mine, note };
  }
  return {
    gm: true,
    all: foes.length > 0 && foes.every(isOnAutopilot),
    pause: begun &&
      (paused || hasAutopilot(combat)) && { paused, label: t(`MH.Autopilot.${paused ? "Resume" : "Pause"}`) },
    suggests: begun,
    note: suggested || (paused && t("MH.Autopilot.Paused")),
  };
}

export async function ordersView(gameId: string, id: string): Promise<object[]> {
  const actor = actorAt(id);
  if (!actor?.isOwner || !gameById(gameId)?.fights(actor)) return [];
  const own = (await runtimeOf(gameId)).battle.orders?.(actor) ?? [];
  return [
    { name: AUTOPILOT_FIELD, label: t("MH.Autopilot.Title"), checkbox: true, value: isOnAutopilot(actor) },
    ...own,
  ];
}

export function changeOrder(id: string, { name, type, checked, value }: HTMLInputElement): unknown {
  const actor = actorAt(id);
  if (!actor) throw cannot("gone");
  return name === AUTOPILOT_FIELD
    ? setAutopilot(actor, checked)
    : update(actor, { [name]: type === "checkbox" ? checked : value });
}
