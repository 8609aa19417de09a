/**
 * The stand-in's server: a shared worker, so that the preview needs only static hosting. Like Foundry's server it runs
 * none of the system's code, takes one write at a time, and knows who sent each message from the connection.
 */
import { applyOperation } from "./operations.ts";
import { checkOperation } from "./permissions.ts";
import type { Joining, Notice, Request, Source, World } from "./protocol.ts";
import { forgetWorld, loadWorld, saveWrite } from "./storage.ts";

type Reply = Omit<Extract<Notice, { type: "reply" }>, "type" | "id">;

const tabs = new Map<MessagePort, Omit<Joining, "demo"> & { user: Source }>();
let stored: World | undefined;

function tell(notice: Notice, except?: MessagePort): void {
  for (const port of tabs.keys()) if (port !== except) port.postMessage(JSON.stringify(notice));
}

const activeUsers = (): string[] => [...tabs.values()].map(({ user }) => user._id);

async function join(port: MessagePort, { demo, ...joining }: Joining): Promise<Reply> {
  stored ??= await loadWorld(demo);
  const users = stored.User ?? [];
  const user = users.find(({ seat }) => seat === joining.seat);
  if (!user)
    throw new Error(`There is no seat "${joining.seat}". Choose ${users.map(({ seat }) => String(seat)).join(", ")}.`);
  tabs.set(port, { ...joining, user });
  tell({ type: "presence", active: activeUsers() }, port);
  // The log is loaded in the order of its authors' clocks.
  stored.ChatMessage?.sort((a, b) => Number(a.timestamp) - Number(b.timestamp));
  return { joined: { userId: user._id, world: stored, active: activeUsers() } };
}

async function handle(port: MessagePort, request: Request): Promise<Reply> {
  if (request.type === "join") return join(port, request);
  const tab = tabs.get(port);
  if (!tab || !stored) throw new Error("This tab is not connected. Reload it.");
  const userId = tab.user._id;
  switch (request.type) {
    case "write": {
      // A batch lands whole or not at all.
      const next = request.operations.length > 1 ? structuredClone(stored) : stored;
      for (const operation of request.operations) {
        checkOperation(next, tab.user, operation, tab.documentTypes);
        applyOperation(next, operation);
      }
      stored = next;
      await saveWrite(request.operations);
      tell({ type: "written", operations: request.operations, userId }, port);
      return { written: request.operations };
    }
    case "emit":
      // Without the manifest's flag, Foundry drops the message and says nothing.
      if (request.channel === tab.channel) tell({ ...request, type: "emitted", userId }, port);
      return {};
    case "leave":
      tabs.delete(port);
      tell({ type: "presence", active: activeUsers() });
      return {};
    case "reset":
      await forgetWorld();
      stored = undefined;
      tell({ type: "reset" });
      tabs.clear();
      return {};
  }
}

let queue = Promise.resolve();

self.addEventListener("connect", (event) => {
  const port = (event as MessageEvent).ports[0] as MessagePort;
  port.onmessage = ({ data }: MessageEvent<string>): void => {
    const { id, ...request } = JSON.parse(data) as Request & { id: number };
    queue = queue.then(async () => {
      const reply = await handle(port, request).catch((error: unknown) => ({ error: (error as Error).message }));
      port.postMessage(JSON.stringify({ type: "reply", id, ...reply }));
    });
  };
});
