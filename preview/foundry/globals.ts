/** Puts together the globals that the system sees. */
import { DELETION } from "../server/protocol.ts";
import { tooltipManager } from "../shell/tooltips.ts";
import { Tour, tours } from "../shell/tour.ts";
import { tracker } from "../shell/tracker.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2, registerSheet } from "./applications/document-sheets.ts";
import { ProseMirrorElement } from "./applications/forms.ts";
import { HandlebarsApplicationMixin, loadTemplates, renderTemplate } from "./applications/handlebars.ts";
import { EnrichedContent, enrichHTML, getDragEventData } from "./applications/text-editor.ts";
import { canvas, Token } from "./canvas.ts";
import { CONFIG, configOf, CONST } from "./config.ts";
import { onNotice, send } from "./connection.ts";
import { dataApi } from "./data/data-model.ts";
import { Roll } from "./dice/roll.ts";
import { ActiveEffect, Actor, Item } from "./documents/actor.ts";
import { Adventure } from "./documents/adventure.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Collection } from "./documents/collection.ts";
import { Combat, Combatant, viewedCombat } from "./documents/combat.ts";
import { fromCompendium } from "./documents/compendium.ts";
import { currentUser } from "./documents/document.ts";
import { JournalEntry, JournalEntryPage } from "./documents/journal.ts";
import { fromUuid, fromUuidSync } from "./documents/lookup.ts";
import { Macro } from "./documents/macro.ts";
import { Playlist } from "./documents/playlist.ts";
import { RollTable } from "./documents/roll-table.ts";
import { activeScene, Scene, TokenDocument } from "./documents/scene.ts";
import { activeGM, User } from "./documents/user.ts";
import { modifyBatch } from "./documents/writes.ts";
import { Hooks } from "./hooks.ts";
import { keybindings } from "./keybindings.ts";
import { i18n } from "./i18n.ts";
import { audio, AudioHelper, FilePicker } from "./media.ts";
import { notifications } from "./notifications.ts";
import { type Manifest, session, worldCollection } from "./session.ts";
import { reloadConfirm, Setting, settings } from "./settings.ts";
import { strict } from "./strict.ts";
import { debounce, escapeHTML, getProperty, mergeObject, randomID } from "./utils.ts";

/** Makes every plain object of a tree strict. */
function namespace(name: string, members: Record<string, unknown>): object {
  const entries = Object.entries(members).map(([key, value]) => {
    const isPlain = typeof value === "object" && value && Object.getPrototypeOf(value) === Object.prototype;
    return [key, isPlain ? namespace(`${name}.${key}`, { ...value }) : value];
  });
  return strict(name, Object.fromEntries(entries) as object);
}

const socket = strict("game.socket", {
  emit(channel: string, payload: unknown): void {
    send({ type: "emit", channel, payload });
  },
  on(channel: string, listener: (payload: unknown, senderId: string) => void): void {
    onNotice((notice) => {
      if (notice.type === "emitted" && notice.channel === channel) listener(notice.payload, notice.userId);
    });
  },
});

export const game = strict("game", {
  ready: false,
  paused: false,
  get combat(): Combat | null {
    return viewedCombat();
  },
  audio,
  i18n,
  keybindings,
  settings,
  socket,
  tooltip: tooltipManager,
  tours,
  packs: session.packs,
  dice3d: undefined,
  modules: new Collection(),
  version: "stand-in",
  system: {},
});

export function installGlobals({ id, title, version }: Manifest): void {
  const documents = {
    Actor,
    Item,
    ActiveEffect,
    ChatMessage,
    Combat,
    Combatant,
    Scene,
    TokenDocument,
    User,
    Setting,
    JournalEntry,
    JournalEntryPage,
    Adventure,
    Macro,
    Playlist,
    RollTable,
  };
  for (const kind of Object.values(documents)) configOf(kind.documentName).documentClass = kind;
  CONFIG.Dice.rolls.push(Roll);
  CONFIG.Token.objectClass = Token;
  customElements.define("prose-mirror", ProseMirrorElement);
  customElements.define("enriched-content", EnrichedContent);
  game.system = strict("game.system", { id, title, version });
  settings.register("core", "messageMode", { scope: "client", config: false, type: String, default: "public" });
  settings.register("core", "noCanvas", {
    name: "Disable the game canvas",
    hint: "No scene is drawn in this seat.",
    scope: "client",
    config: true,
    type: Boolean,
    default: false,
    requiresReload: true,
  });

  const foundry = namespace("foundry", {
    ...dataApi,
    audio: { AudioHelper },
    canvas: { placeables: { Token } },
    dice: { Roll },
    documents: { modifyBatch },
    nue: { Tour },
    utils: { debounce, escapeHTML, fromUuid, fromUuidSync, getProperty, mergeObject, randomID },
    applications: {
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig: { registerSheet }, FilePicker },
      handlebars: { loadTemplates, renderTemplate },
      instances,
      settings: { SettingsConfig: { reloadConfirm } },
      sheets: { ActorSheetV2, ItemSheetV2 },
      ux: { TextEditor: { implementation: { enrichHTML, getDragEventData } } },
    },
  });
  const ui = strict("ui", { notifications, combat: tracker });
  Object.assign(globalThis, documents, {
    foundry,
    game,
    ui,
    canvas,
    CONFIG,
    CONST,
    Hooks,
    Roll,
    fromUuid,
    fromUuidSync,
    _del: DELETION,
  });
}

/** There are no documents during `init`, so until this runs, reading `game.actors` throws. */
export function installCollections(): void {
  Object.assign(game, {
    user: currentUser(),
    users: Object.defineProperty(worldCollection("User"), "activeGM", { get: activeGM }),
    actors: Object.assign(worldCollection("Actor"), { fromCompendium }),
    items: Object.assign(worldCollection("Item"), { fromCompendium }),
    scenes: Object.defineProperty(worldCollection("Scene"), "active", { get: activeScene }),
    combats: Object.defineProperty(worldCollection("Combat"), "viewed", { get: viewedCombat }),
    journal: worldCollection("JournalEntry"),
    macros: worldCollection("Macro"),
    playlists: worldCollection("Playlist"),
    messages: worldCollection("ChatMessage"),
  });
}
