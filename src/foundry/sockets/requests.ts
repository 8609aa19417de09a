/**
 * Carries a request to the host's tab. It is offered first and sent only to the one tab that answers, so it runs at
 * most once, even while two tabs both believe that they are the host.
 */
import { isTrusted } from "../battle/card.ts";
import { HOST_MOVED, perform, type Reply, type Request } from "../battle/perform.ts";
import { hostLog } from "../battle/step-log.ts";
import { isFromNewerRelease } from "../data/data-version.ts";
import { amendmentId } from "../dice/contest.ts";
import { SYSTEM_ID } from "../helpers/system.ts";
import { isHost, takeOver, THIS_TAB } from "./host.ts";

type Packet = { id: string } & (
  | { type: "offer" }
  | { type: "accept"; tab: string }
  | { type: "run"; tab: string; request: Request }
  | { type: "ping" }
  | { type: "busy" }
  | { type: "done"; reply: Reply }
);

const CHANNEL = `system.${SYSTEM_ID}`;
const TAKEOVER_MS = 1500;
const ACCEPT_MS = 6000;
const PING_MS = 1000;
const PINGS_MISSED = 4;

/** They hear only packets from a GM. */
const listeners = new Set<(packet: Packet, sender: User.Implementation) => void>();

const send = (packet: Packet): void => void game.socket.emit(CHANNEL, packet);

interface Host {
  tab: string;
  user: User.Implementation;
}

/** The first tab that accepts this offer, or `null` when none does in time. */
function acceptance(id: string, ms: number): Promise<Host | null> {
  return new Promise((resolve) => {
    const finish = (host: Host | null): void => {
      listeners.delete(listener);
      clearTimeout(timer);
      resolve(host);
    };
    const listener = (packet: Packet, user: User.Implementation): void =>
      void (packet.type === "accept" && packet.id === id && finish({ tab: packet.tab, user }));
    const timer = setTimeout(() => finish(null), ms);
    listeners.add(listener);
  });
}

async function considerOffer(id: string): Promise<void> {
  if (!isHost()) {
    if (await acceptance(id, TAKEOVER_MS)) return;
    await takeOver();
  }
  if (isHost()) send({ type: "accept", id, tab: THIS_TAB });
}

const latestOf = new WeakMap<User.Implementation, Promise<Reply>>();

/** One user's requests keep their order, even while one of them waits for its 3D dice. */
function performInOrder(request: Request, sender: User.Implementation): Promise<Reply> {
  const reply = Promise.resolve(latestOf.get(sender)).then(() => perform(request, sender));
  latestOf.set(sender, reply);
  return reply;
}

const running = new Set<string>();

async function receive(packet: Packet, senderId: string): Promise<void> {
  // The server supplies the sender, so it is the one thing in a request that needs no checking.
  const sender = game.users.get(senderId);
  if (!sender) return;
  if (sender.isGM) for (const listener of [...listeners]) listener(packet, sender);
  if (!game.user.isGM) return;
  const { id } = packet;
  if (packet.type === "offer") await considerOffer(id);
  if (packet.type === "ping" && running.has(id)) send({ type: "busy", id });
  if (packet.type === "run" && packet.tab === THIS_TAB) {
    running.add(id);
    send({ type: "done", id, reply: await performInOrder({ ...packet.request, id }, sender) });
    running.delete(id);
  }
}

export function listenForRequests(): void {
  game.socket.on(CHANNEL, (packet: Packet | null, senderId: string) => void (packet && receive(packet, senderId)));
}

const failure = (key: string): Reply => ({ key, words: {}, overridable: false });

/** What the log says of a request whose host has gone. A host that is merely silent may yet run it. */
function lostReply(id: string, { command }: Request, closed: boolean): Reply {
  const { landed, pending } = hostLog.value;
  const [, card] = landed.find(([request]) => request === id) ?? [];
  if (card !== undefined) return { card };
  if (pending?.request === id && !pending.reversal) return failure("MH.Table.Interrupted");
  return failure(closed && !command ? "MH.Table.HostLeft" : "MH.Table.NoReply");
}

/** Waits for as long as the host says that it is busy with the request, and no longer. */
function replyFrom(host: Host, id: string, request: Request): Promise<Reply> {
  return new Promise((resolve) => {
    let missed = 0;
    const finish = (reply: Reply): void => {
      listeners.delete(listener);
      clearInterval(timer);
      Hooks.off("userConnected", onConnection);
      resolve(reply);
    };
    const listener = (packet: Packet): void => {
      if (packet.id === id) missed = 0;
      if (packet.id === id && packet.type === "done") finish(packet.reply);
    };
    const onConnection = (user: User.Implementation, connected: boolean): void =>
      void (user === host.user && !connected && finish(lostReply(id, request, true)));
    const ping = (): void =>
      missed++ < PINGS_MISSED ? send({ type: "ping", id }) : finish(lostReply(id, request, false));
    const timer = setInterval(ping, PING_MS);
    listeners.add(listener);
    Hooks.on("userConnected", onConnection);
    send({ type: "run", id, tab: host.tab, request });
  });
}

/** With no GM, and on a card of her own that no GM has taken up, a player does what her own rights allow. */
function runsHere({ choice }: Request): boolean {
  // It will be refused, and no tab is the host.
  if (isFromNewerRelease()) return true;
  if (game.user.isGM) return isHost();
  const message = game.messages.get(choice.card || amendmentId(choice.check ?? ""));
  return !game.users.activeGM || Boolean(message?.isAuthor && !isTrusted(message));
}

async function deliver(request: Request): Promise<Reply> {
  const here = (): Promise<Reply> => performInOrder(request, game.user);
  if (runsHere(request)) return here();
  const id = foundry.utils.randomID();
  send({ type: "offer", id });
  const host = await acceptance(id, game.user.isGM ? TAKEOVER_MS : ACCEPT_MS);
  if (host) return replyFrom(host, id, request);
  return game.user.isGM ? takeOver().then(here) : failure("MH.Table.NoAnswer");
}

const underWay = new Map<string, Promise<Reply>>();

/** The same request made again before the first is answered is the same click. */
export function submit(request: Request): Promise<Reply> {
  const key = JSON.stringify(request);
  const reply =
    underWay.get(key) ??
    deliver(request)
      .then((first) => ("key" in first && first.key === HOST_MOVED ? deliver(request) : first))
      .finally(() => underWay.delete(key));
  underWay.set(key, reply);
  return reply;
}
