/** The self-check's own documents. It finds them again by a flag, so it can remove nothing else. */
import { worldActors } from "../../battle/actors.ts";
import { cardOf } from "../../battle/card.ts";
import { allCombats } from "../../battle/combats.ts";
import { messagesWhere } from "../../battle/message-order.ts";
import { allScenes } from "../../battle/tokens.ts";
import { createActors, deleteActors, packActors, sourceOf } from "../../helpers/boundary.ts";
import { SYSTEM_ID } from "../../helpers/system.ts";
import { t } from "../../helpers/text.ts";
import { allPages } from "../../helpers/windows.ts";
import { enqueue } from "../../sockets/host.ts";
import { scratchOf } from "./scratch-flag.ts";

export const scratchFlag = (): object => ({ flags: { [SYSTEM_ID]: { scratch: game.user.id } } });

const isScratch = (document: foundry.abstract.Document.Any): boolean => Boolean(scratchOf(document));

/** A check that cannot be made safely in this world. Its message says why. */
export class Skipped extends Error {}

export function must<Value>(value: Value | null | undefined, what: string): Value {
  if (value === null || value === undefined) throw new Error(`there is no ${what}`);
  return value;
}

export function expectThat(what: string, found: unknown, wanted: unknown): void {
  const [was, should] = [found, wanted].map((each) => JSON.stringify(each));
  if (was !== should) throw new Error(`${what} was ${was}, not ${should}`);
}

const POLL_MS = 25;
const POLLS = 200;

/** For what Foundry does a moment after it has been asked. */
export async function eventually<Value>(what: string, find: () => Value | null | undefined | false): Promise<Value> {
  for (let polls = 0; polls < POLLS; polls++) {
    const found = find();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  throw new Error(`${what} did not happen`);
}

/** The element in a window that `open` brings up. Windows that were there already are not looked into. */
export async function inNewWindow(selector: string, open: () => unknown): Promise<HTMLElement> {
  const find = (): HTMLElement[] => allPages().flatMap((page) => [...page.querySelectorAll<HTMLElement>(selector)]);
  const before = find();
  open();
  return eventually(`a window with ${selector} opening`, () => find().find((each) => !before.includes(each)));
}

/** A world's first scene becomes the active one, and everyone is taken to it. */
export async function scratchScene(name: string): Promise<Scene.Implementation> {
  if (!game.scenes.active) throw new Skipped("no scene is active, so Foundry would take everyone to a scratch one");
  return must(await Scene.implementation.create({ name, ...scratchFlag() }), "scene");
}

/** Its cards outlive a combat, and are known by how its id begins. */
const COMBAT_ID = "mhScratch";

export async function scratchCombat(): Promise<Combat.Implementation> {
  const data = { _id: (COMBAT_ID + foundry.utils.randomID()).slice(0, 16), active: false, ...scratchFlag() };
  return must(await Combat.implementation.create(data, { keepId: true }), "combat");
}

/** A copy of the first entry of a pack that `fits`. */
export async function scratchActor(
  pack: string,
  fits: (actor: Actor.Implementation) => boolean = () => true,
): Promise<Actor.Implementation> {
  const entries = (await packActors(`${SYSTEM_ID}.${pack}`)).sort((a, b) => a.uuid.localeCompare(b.uuid));
  const entry = must(entries.find(fits), `entry of ${pack}`);
  const own = {
    name: `${t("MH.SelfCheck.Scratch")} ${entry.name}`,
    ownership: { default: 0 },
    system: { identity: foundry.utils.randomID() },
  };
  const [actor] = await createActors([
    { ...foundry.utils.mergeObject(game.actors.fromCompendium(entry) as object, own), ...scratchFlag() },
  ]);
  return must(actor, "actor after creating one");
}

/** Also clears away what an interrupted check has left. */
export async function removeScratch(): Promise<void> {
  const actors = worldActors().filter(isScratch);
  const uuids: unknown[] = actors.map(({ uuid }) => uuid);
  const isScratchCard = (message: ChatMessage.Implementation): boolean => {
    const record = cardOf(message)?.record;
    const by = record?.by ?? sourceOf(message, "system.actor");
    return uuids.includes(by) || String(record?.battle).startsWith(`Combat.${COMBAT_ID}`);
  };
  for (const combat of allCombats().filter(isScratch)) await combat.delete();
  // In the host's queue, behind the deletion of the battles' copies. The actors go last, as the sign of work to do.
  await enqueue(async () => {
    for (const each of [...allScenes().filter(isScratch), ...messagesWhere(isScratchCard)]) await each.delete();
    await deleteActors(actors);
  });
}
