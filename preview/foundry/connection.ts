import type { Notice, Request } from "../server/protocol.ts";

type Reply = Extract<Notice, { type: "reply" }>;

/** Each name given as `?world=` is a world of its own, with its own server. */
const name = new URLSearchParams(location.search).get("world") ?? "world";

const { port } = new SharedWorker(
  new URL("../server/worker.ts", import.meta.url),
  /* @vite-ignore */ { type: "module", name },
);
const waiting = new Map<number, (reply: Reply) => void>();
const listeners: ((notice: Notice) => void)[] = [];
let lastId = 0;

port.onmessage = ({ data }: MessageEvent<string>): void => {
  const notice = JSON.parse(data) as Notice;
  if (notice.type === "reply") waiting.get(notice.id)?.(notice);
  else for (const listener of listeners) listener(notice);
};

/** `receive` runs as the reply arrives, before any later notice, so every tab sees writes in the server's order. */
export function ask<Result>(request: Request, receive: (reply: Reply) => Result): Promise<Result> {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    waiting.set(id, (reply) => {
      waiting.delete(id);
      if (reply.error) reject(new Error(reply.error));
      else resolve(receive(reply));
    });
    port.postMessage(JSON.stringify({ ...request, id }));
  });
}

export function send(request: Request): void {
  ask(request, () => undefined).catch(reportError);
}

export function onNotice(listener: (notice: Notice) => void): void {
  listeners.push(listener);
}

addEventListener("pagehide", () => {
  port.postMessage(JSON.stringify({ type: "leave", id: 0 }));
});
