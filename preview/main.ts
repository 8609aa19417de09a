/** Starts the stand-in as Foundry starts a world: manifest, scripts, `init`, translations, documents, `ready`. */
import { ask, onNotice } from "./foundry/connection.ts";
import { CompendiumPack } from "./foundry/documents/compendium.ts";
import { receive, syncWorld } from "./foundry/documents/receive.ts";
import { followActiveScene } from "./foundry/documents/scene.ts";
import { h } from "./foundry/elements.ts";
import { game, installCollections, installGlobals } from "./foundry/globals.ts";
import { Hooks } from "./foundry/hooks.ts";
import { closeKeybindings } from "./foundry/keybindings.ts";
import { addTranslations, i18n } from "./foundry/i18n.ts";
import { type Manifest, session, worldCollection } from "./foundry/session.ts";
import {
  type Data,
  type Joined,
  type Notice,
  type PackContent,
  type World,
  WORLD_DOCUMENTS,
} from "./server/protocol.ts";
import { openPack } from "./shell/compendia.ts";
import { buildShell } from "./shell/shell.ts";
import "./shell/style.scss";

const HOME = "systems/magical-heroines";

async function fetchJson<Value>(path: string): Promise<Value> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be loaded (${response.status}).`);
  return (await response.json()) as Value;
}

function follow(notice: Notice): void {
  if (notice.type === "written") for (const operation of notice.operations) receive(operation, notice.userId);
  if (notice.type === "reset") location.reload();
  if (notice.type !== "presence") return;
  const before = session.active;
  session.active = notice.active;
  for (const user of worldCollection("User")) {
    const connected = notice.active.includes(user.id);
    if (connected !== before.includes(user.id)) Hooks.callAll("userConnected", user, connected);
  }
}

function enter({ userId, world, active }: Joined): void {
  Object.assign(session, { userId, world, active });
  for (const name of WORLD_DOCUMENTS) syncWorld(name);
  installCollections();
  onNotice(follow);
}

async function start(): Promise<void> {
  const manifest = await fetchJson<Manifest>(`${HOME}/system.json`);
  if (!manifest.languages.some(({ lang }) => lang === i18n.lang))
    throw new Error(
      `There is no language “${i18n.lang}”. Choose from ${manifest.languages.map(({ lang }) => lang).join(", ")}.`,
    );
  document.documentElement.lang = i18n.lang;
  // In Foundry, the module Babele translates the packs as they are read. Here the build has done it.
  const edition = i18n.lang === "en" ? "" : `-${i18n.lang}`;
  const packs = await fetchJson<Record<string, PackContent>>(`packs${edition}.json`);
  session.documentTypes = manifest.documentTypes;
  session.tokenAttributes = [manifest.primaryTokenAttribute, manifest.secondaryTokenAttribute];
  installGlobals(manifest);
  document.head.append(
    ...manifest.styles.map(({ src }) => h("style", {}, `@import url("${HOME}/${src}") layer(system);`)),
  );
  for (const path of manifest.esmodules)
    await import(/* @vite-ignore */ new URL(`${HOME}/${path}`, location.href).href);

  Hooks.callAll("init");
  closeKeybindings();
  for (const { path } of manifest.languages.filter(({ lang }) => lang === "en" || lang === i18n.lang))
    addTranslations(await fetchJson<Data>(`${HOME}/${path}`));
  Hooks.callAll("i18nInit");
  for (const metadata of manifest.packs) {
    const pack = new CompendiumPack(manifest.id, metadata, packs[metadata.name] as PackContent, openPack);
    session.packs.set(pack.collection, pack);
  }
  Hooks.callAll("setup");

  const seat = (new URLSearchParams(location.search).get("user") ?? "player1").trim().toLowerCase();
  const channel = manifest.socket ? `system.${manifest.id}` : null;
  const joining = {
    seat,
    channel,
    documentTypes: manifest.documentTypes,
    demo: await fetchJson<World>(`world${edition}.json`),
  };
  await ask({ type: "join", ...joining }, ({ joined }) => {
    enter(joined as Joined);
  });
  followActiveScene();
  await buildShell();
  game.ready = true;
  Hooks.callAll("ready");
}

start().catch((error: unknown) => {
  document.body.prepend(
    h("p", { className: "failure", role: "alert" }, `The preview could not start. ${(error as Error).message}`),
  );
  reportError(error);
});
