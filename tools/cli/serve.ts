import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import sirv, { type RequestHandler } from "sirv";

/** Served under a prefix, as many Foundry servers are, so that a path which starts with a slash breaks here too. */
const PREFIX = "/vtt";

export const serve = (site: string, port: number): ReturnType<typeof listen> => listen(sirv(site, { dev: true }), port);

export async function listen(files: RequestHandler, port: number): Promise<{ server: Server; url: string }> {
  const server = createServer((request, response) => {
    const path = request.url ?? "/";
    const entrance = /^\/(?:vtt)?(\?.*)?$/.exec(path);
    if (entrance) response.writeHead(302, { location: `${PREFIX}/${entrance[1] ?? ""}` }).end();
    else if (path.startsWith(`${PREFIX}/`)) files(Object.assign(request, { url: path.slice(PREFIX.length) }), response);
    else response.writeHead(404).end();
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error: unknown) => {
    throw new Error(`Port ${port} is not available (${(error as Error).message}). Choose another with --port.`, {
      cause: error,
    });
  });
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PREFIX}/` };
}
