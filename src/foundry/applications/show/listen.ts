/** Notices what the show answers. All the rest of it is fetched when something first happens. */
import { cardPath, TITLE_CARD } from "../../data/stored-names.ts";
import { hostLog } from "../../battle/step-log.ts";
import { isStepCard } from "../../battle/card.ts";
import { sourceOf } from "../../helpers/boundary.ts";
import { isHost } from "../../sockets/host.ts";

const show = (): Promise<typeof import("./director.ts")> => import("./director.ts");

export function listenForShow(): void {
  const before = hostLog.value.count;
  const hear = (message: ChatMessage.Implementation, isNew: boolean): void => {
    const { count } = hostLog.value;

    if (isStepCard(message))
      void show().then(({ hearCard }) => hearCard(message, { count, mayBeOld: !isNew && count === before }));
  };
  Hooks.on("createChatMessage", (message) => {
    hear(message, true);
    if (sourceOf(message, TITLE_CARD)) void show().then(({ hearTitle }) => hearTitle(message));
  });
  Hooks.on(
    "updateChatMessage",
    (message, changed) => void (foundry.utils.getProperty(changed, cardPath("events")) && hear(message, false)),
  );
  const arrive = (combatant: Combatant.Implementation): void => {
    if (combatant.parent?.round && !combatant.hidden) void show().then(({ hearArrival }) => hearArrival(combatant));
  };
  Hooks.on("createCombatant", arrive);
  Hooks.on("updateCombatant", (combatant, changed) => void (changed.hidden === false && arrive(combatant)));
  Hooks.on(
    "deleteCombat",
    ({ round }) =>
      void (round && isHost() && import("../../show/music.ts").then(({ endBattleMusic }) => endBattleMusic())),
  );
}
