/** What the board's switches and the API ask of the autopilot. */
import { requireGm } from "../../engine/rule.ts";
import { turnKey } from "../../engine/turn-state.ts";
import { cannot } from "../../engine/util/refusal.ts";
import { openCardsIn } from "../battle/card.ts";
import { readTurnState } from "../battle/combats.ts";
import { hostLog, untilLogged } from "../battle/step-log.ts";
import { actorAt, update } from "../helpers/boundary.ts";
import { listed, t } from "../helpers/text.ts";
import { isHost } from "../sockets/host.ts";
import { drive } from "./pilot.ts";
import { ONE_TURN, PAUSED, playsThisTurn } from "./switches.ts";
import { think } from "./think.ts";

export { setAutopilot } from "./switches.ts";

/** How long a tab that is not the host's waits to see the turn end. */
const PATIENCE_MS = 10_000;

/** Resolves when the turn has passed, or has stopped at a person's decision. It goes on by itself once she has answered. */
export async function autoTurn(combat: Combat.Implementation): Promise<Combat.Implementation> {
  requireGm({ gm: game.user.isGM });
  if (!combat.round) throw cannot("notBegun");
  await update(combat, { [PAUSED]: false, [ONE_TURN]: turnKey(readTurnState(combat)) });
  if (isHost()) await drive();
  else {
    const isOver = (): boolean =>
      !hostLog.value.pending && (!playsThisTurn(combat) || openCardsIn(combat.uuid).length > 0);
    await untilLogged(isOver, PATIENCE_MS);
  }
  return combat;
}

/** What the bot would do now for whoever has the turn, and why. */
export async function suggestion(combat: Combat.Implementation): Promise<string> {
  const { turn } = readTurnState(combat);
  const { choice, reason } = (await think(combat, ({ by }) => by === turn)) ?? {};
  if (!choice) return t("MH.Autopilot.Waits");
  const { by = "", item = "", targets = [], kind } = choice;
  const [name, ...aimed] = [by, ...targets].map((id) => actorAt(id)?.name ?? "");
  const move = actorAt(by)?.items.get(item)?.name ?? t(`MH.Autopilot.Do.${kind}`);
  const what = t(`MH.Forecast.${aimed.length ? "Aimed" : "Unaimed"}`, {
    name: name ?? "",
    move,
    target: listed(aimed),
  });
  return t("MH.Autopilot.Suggestion", { what, why: t(`MH.Autopilot.Why.${reason}`) });
}
