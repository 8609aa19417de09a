/** What the self-check needs in every tab from the start: a player who answers it, and a GM who clears up after it. */
import { worldActors } from "../../battle/actors.ts";
import { allCombats } from "../../battle/combats.ts";
import { allScenes } from "../../battle/tokens.ts";
import { allGames } from "../../games/registry.ts";
import { SYSTEM_ID } from "../../helpers/system.ts";
import { causeOf } from "../../helpers/text.ts";
import { enqueue, isHost } from "../../sockets/host.ts";
import { sendCommand } from "../../sockets/send.ts";
import { scratchOf } from "./scratch-flag.ts";

const CHANNEL = `system.${SYSTEM_ID}`;

/** A GM names a player, whose tab sends the host a request and reports the `answer`. */
interface Probe {
  type: "selfCheck";
  player: string;
  answer?: string;
}

let onAnswer: ((answer: string, senderId: string) => void) | undefined;

/** Gives the id under which the host heard that player, or the reason why it did not. */
export function probe(player: string): Promise<string> {
  return new Promise((resolve) => {
    onAnswer = (answer, senderId) => void (senderId === player && resolve(answer));
    game.socket.emit(CHANNEL, { type: "selfCheck", player } satisfies Probe);
  });
}

async function hear(packet: Probe, senderId: string): Promise<void> {
  if (packet.answer !== undefined) return onAnswer?.(String(packet.answer), senderId);
  if (packet.player !== game.user.id || !game.users.get(senderId)?.isGM) return;
  const answer = await sendCommand(allGames()[0]?.id ?? "", "whoAsks", null).catch(causeOf);
  game.socket.emit(CHANNEL, { ...packet, answer } satisfies Probe);
}

/** Another GM who is online may still be running hers. */
function isLeftOver(document: foundry.abstract.Document.Any): boolean {
  const maker = game.users.get(String(scratchOf(document)));
  return Boolean(scratchOf(document)) && (maker === game.user || !maker?.active);
}

async function clearLeftovers(): Promise<void> {
  if (!game.user.isGM || ![...worldActors(), ...allCombats(), ...allScenes()].some(isLeftOver)) return;
  // Once the queue has come this far, a tab that has just opened is the host.
  if (await enqueue(() => Promise.resolve(isHost()))) await (await import("./scratch.ts")).removeScratch();
}

export function standByForSelfCheck(): void {
  game.socket.on(
    CHANNEL,
    (packet: Probe | null, senderId: string) => void (packet?.type === "selfCheck" && hear(packet, senderId)),
  );
  void clearLeftovers();
}
