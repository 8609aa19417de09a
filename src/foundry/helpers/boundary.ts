/**
 * The casts between our plain data and Foundry. The published types describe v13 and reject dotted update keys, so
 * the v14 members that we use are declared here and nowhere else. docs/dev/foundry.md gives the evidence for each.
 */
import { isOneOf } from "../../engine/util/records.ts";
import { nearUser } from "./windows.ts";

export type Changes = Record<string, unknown>;

export const MESSAGE_MODES = ["public", "gm", "blind", "self", "ic"] as const;
export type MessageMode = (typeof MESSAGE_MODES)[number];

interface Writable {
  update(changes: Changes, options?: Changes): Promise<unknown>;
  updateSource(changes: Changes): unknown;
  updateEmbeddedDocuments(name: string, changes: Changes[], options?: Changes): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: object[], options?: Changes): Promise<unknown[]>;
}

interface V14Globals {
  _del: unknown;
  canvas: { level: { id: string } | null };
  foundry: {
    documents: { modifyBatch(operations: Changes[]): Promise<unknown[][]> };
    applications: { settings: { SettingsConfig: { reloadConfirm(options: Changes): Promise<unknown> } } };
  };
  game: { settings: { get(namespace: "core", key: "messageMode"): string }; system: { api?: object } };
  CONFIG: { statusEffects: StatusEntry[]; ChatMessage: { modes: Record<string, { label: string }> } };
  ChatMessage: {
    applyMode(data: Changes, mode: MessageMode): unknown;
    implementation: { create(data: Changes, options: Changes): Promise<ChatMessage.Implementation | undefined> };
  };
}

export interface StatusEntry {
  id: string;
  _id: string;
  name: string;
  img: string;
  description: string;
  showIcon: number;
  /** Whether the token HUD offers it. */
  hud?: boolean;
}

const v14 = globalThis as unknown as V14Globals;

/** Says whether anything was written. Foundry shows an error for invalid data, and may not throw. */
export async function tryUpdate(
  document: foundry.abstract.Document.Any,
  changes: Changes,
  options: Changes = {},
): Promise<boolean> {
  return (await (document as unknown as Writable).update(changes, options)) !== undefined;
}

export async function update(document: foundry.abstract.Document.Any, changes: Changes): Promise<void> {
  await tryUpdate(document, changes);
}

/** For `_preCreate`, where the document is not yet stored. */
export function amend(document: foundry.abstract.Document.Any, changes: Changes): void {
  (document as unknown as Writable).updateSource(changes);
}

interface Embedded {
  Item: Item.Implementation;
  ActiveEffect: ActiveEffect.Implementation;
  Combatant: Combatant.Implementation;
  Token: TokenDocument.Implementation;
  JournalEntryPage: JournalEntryPage.Implementation;
}

export function createEmbedded<Name extends keyof Embedded>(
  parent: foundry.abstract.Document.Any,
  name: Name,
  data: object[],
  options: Changes = {},
): Promise<Embedded[Name][]> {
  return (parent as unknown as Writable).createEmbeddedDocuments(name, data, options) as Promise<Embedded[Name][]>;
}

export async function updateEmbedded(
  parent: foundry.abstract.Document.Any,
  name: keyof Embedded,
  changes: Changes[],
  options: Changes = {},
): Promise<void> {
  await (parent as unknown as Writable).updateEmbeddedDocuments(name, changes, options);
}

export function createActors(data: object[], options: { keepId?: boolean } = {}): Promise<Actor.Implementation[]> {
  return Actor.implementation.createDocuments(data as Actor.CreateData[], options);
}

/** Several writes of which all happen or none does. It gives `false` when one was cancelled, as a module may do. */
export async function modifyBatch(operations: Changes[]): Promise<boolean> {
  return (await v14.foundry.documents.modifyBatch(operations)).flat().length > 0;
}

/** Leaves out those that have gone already. */
export async function deleteActors(actors: Actor.Implementation[]): Promise<void> {
  const ids = actors.flatMap(({ id }) => (id && game.actors.has(id) ? id : []));
  if (ids.length) await Actor.implementation.deleteDocuments(ids);
}

/** The value that removes a key in an update. */
export function deletion(): unknown {
  return v14._del;
}

export function currentMessageMode(): MessageMode {
  const mode = v14.game.settings.get("core", "messageMode");
  // A mode that a module added may be a private one, so it is not treated as public.
  return isOneOf(MESSAGE_MODES, mode) ? mode : "gm";
}

/** A mode that shows a new message to no more users than saw this one, or nothing for a public message. */
export function messageModeOf(message: ChatMessage.Implementation): MessageMode | undefined {
  if (message.blind) return "blind";
  return message.whisper.length ? "gm" : undefined;
}

export function messageModeLabel(mode: MessageMode): string {
  return v14.CONFIG.ChatMessage.modes[mode]?.label ?? mode;
}

/** Without a mode, the data says who sees it. */
export async function createMessage(
  data: Changes,
  mode: MessageMode | null,
  options: Changes = {},
): Promise<ChatMessage.Implementation | null> {
  if (mode) v14.ChatMessage.applyMode(data, mode);
  // A card has no words, so in character it would raise an empty bubble.
  return (await v14.ChatMessage.implementation.create(data, { chatBubble: false, ...options })) ?? null;
}

/** The list is a proxy with an index by id, which only emptying and pushing keep in step. */
export function replaceStatuses(statuses: StatusEntry[]): void {
  const list = v14.CONFIG.statusEffects;
  const defeated = list.filter((status) => status.id === CONFIG.specialStatusEffects.DEFEATED);
  list.length = 0;
  for (const status of [...statuses, ...defeated]) list.push(status);
}

/** The system's own statuses, which have fixed ids. */
export function statusEntries(): StatusEntry[] {
  return v14.CONFIG.statusEffects.filter(({ id }) => id !== CONFIG.specialStatusEffects.DEFEATED);
}

export function publishApi(api: object): void {
  v14.game.system.api = api;
}

/** `null` when the UUID is blank or no longer leads to an actor, as after a token is deleted. */
export async function findActor(uuid: string | null | undefined): Promise<Actor.Implementation | null> {
  const found: unknown = uuid ? await fromUuid(uuid) : null;
  return found instanceof CONFIG.Actor.documentClass ? found : null;
}

/** None when there is no such pack. */
export async function packActors(id: string): Promise<Actor.Implementation[]> {
  const all: unknown[] = (await game.packs.get(id)?.getDocuments()) ?? [];
  return all.filter((each): each is Actor.Implementation => each instanceof CONFIG.Actor.documentClass);
}

/** An actor or a combat of the world. Anything else that another client may have named gives `null`. */
export function documentAt(uuid: string): Actor.Implementation | Combat.Implementation | null {
  if (!/^(Combat|(Scene\.\w+\.Token\.\w+\.)?Actor)\.\w+$/.test(uuid)) return null;
  return fromUuidSync(uuid) as Actor.Implementation | Combat.Implementation | null;
}

export function actorAt(uuid: string): Actor.Implementation | null {
  const found = documentAt(uuid);
  return found instanceof CONFIG.Actor.documentClass ? found : null;
}

/** The scene on this user's screen and its level. There is none in a world with no scene, or with the canvas off. */
export function viewedPlace(): { scene: string; level: string } | null {
  const scene = canvas.ready ? canvas.scene?.id : null;
  return scene ? { scene, level: v14.canvas.level?.id ?? "" } : null;
}

/** The data for a new token of hers. */
export async function tokenData(actor: Actor.Implementation, changes: Changes): Promise<Changes> {
  return (await actor.getTokenDocument(changes)).toObject();
}

/** What is being dropped, if it is an actor. */
export function droppedActor(event: DragEvent): Promise<Actor.Implementation | null> {
  const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: string } | null;
  return findActor(data?.uuid);
}

export async function findItem(uuid: string | null | undefined): Promise<Item.Implementation | null> {
  const found: unknown = uuid ? await fromUuid(uuid) : null;
  return found instanceof CONFIG.Item.documentClass ? found : null;
}

/** The types allow a v1 sheet here, whose `render` takes other arguments. Ours and Foundry's own are all ApplicationV2. */
export async function openSheet(document: { sheet: unknown } | undefined, options: Changes = {}): Promise<void> {
  const sheet = document?.sheet as { rendered: boolean; render(options: Changes): Promise<unknown> } | null | undefined;
  await sheet?.render({ ...(sheet.rendered ? { force: true } : nearUser()), ...options });
}

export function redrawSheet(document: { sheet: unknown }): void {
  const sheet = document.sheet as { rendered: boolean; render(): Promise<unknown> } | null;
  if (sheet?.rendered) void sheet.render();
}

export function openPack(id: string): void {
  const pack = game.packs.get(id) as { render(options: Changes): unknown } | undefined;
  pack?.render({ force: true });
}

/** The stored values of a document, before effects and derivation. */
export function sourceOf(document: foundry.abstract.Document.Any, path: string): unknown {
  return foundry.utils.getProperty(document._source, path);
}

/** A create dialog's options, with its list of types changed. */
export function withTypes<Options>(options: Options, change: (given?: readonly string[]) => string[]): Options {
  return { ...options, types: change((options as { types?: string[] } | undefined)?.types) };
}

export const createMacro = (data: object): Promise<Macro.Stored | undefined> =>
  Macro.implementation.create(data as Macro.CreateData);

/** Offers to reload every client, as the settings window does. */
export const reloadWorld = (): Promise<unknown> =>
  v14.foundry.applications.settings.SettingsConfig.reloadConfirm({ world: true });

/** How far a round moves the world's time. It is 0 unless a module has set it. */
export const roundSeconds = (): number => CONFIG.time.roundTime;

/** An Adventure that is in no pack. */
export const adventureOf = (data: Changes): { import(options: Changes): Promise<unknown> } =>
  new CONFIG.Adventure.documentClass(data as unknown as Adventure.CreateData);

export const unsavedActor = (data: Changes): Actor.Implementation =>
  new CONFIG.Actor.documentClass(data as unknown as Actor.CreateData);

interface SchemaNode {
  fields?: Record<string, SchemaNode>;
  element?: SchemaNode;
  choices?: string[];
}

/** The field that holds this path under `system`. Any key of a keyed list leads to the list's `element`. */
export function schemaFieldAt({ system }: { system: unknown }, path: string): SchemaNode {
  const { schema } = system as { schema: SchemaNode };
  return path.split(".").reduce((node, key) => ("element" in node ? node.element : node.fields?.[key]) ?? {}, schema);
}
