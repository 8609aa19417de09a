import { lineage } from "./operations.ts";
import {
  type Data,
  type DocumentTypes,
  GM_ROLE,
  type Operation,
  OWNER,
  ownershipLevel,
  type Source,
  type World,
} from "./protocol.ts";

const HAVE_BASE_TYPE = ["ChatMessage", "Combat", "Combatant", "ActiveEffect"];
const HAVE_OWN_TYPES = ["Macro", "JournalEntryPage"];

function checkTypes(documentName: string, source: Data, declared: DocumentTypes): void {
  const { type } = source;
  const isBase = type === "base" && HAVE_BASE_TYPE.includes(documentName);
  if (
    typeof type === "string" &&
    !HAVE_OWN_TYPES.includes(documentName) &&
    !isBase &&
    !declared[documentName]?.[type]
  ) {
    throw new Error(`"${type}" is not a valid type for the ${documentName} Document class.`);
  }
  for (const item of (source.items ?? []) as Data[]) checkTypes("Item", item, declared);
}

/** A player's rights with Foundry's default permissions. Where the reference is silent, she is refused. */
function playerMay(
  world: World,
  userId: string,
  { action, documentName, parentUuid }: Operation,
  entry: Source,
): boolean {
  const owns = (uuid: string): boolean => ownershipLevel(lineage(world, uuid).at(-1) ?? {}, userId) >= OWNER;
  const uuid = `${parentUuid ? `${parentUuid}.` : ""}${documentName}.${entry._id}`;
  if (documentName === "ChatMessage") {
    const stored = action === "create" ? entry : lineage(world, uuid)[0];
    return stored?.author === userId && (entry.author ?? userId) === userId;
  }
  if (documentName === "Macro") return action === "create" ? ownershipLevel(entry, userId) >= OWNER : owns(uuid);
  if (documentName === "User")
    return entry._id === userId && Object.keys(entry).every((key) => ["_id", "hotbar"].includes(key));
  if (documentName === "Setting")
    return (
      (action === "create" ? entry : lineage(world, uuid)[0])?.user === userId && (entry.user ?? userId) === userId
    );
  if (documentName === "Token" && action === "update") {
    const actor = world.Actor?.find(({ _id }) => _id === lineage(world, uuid).at(-1)?.actorId);
    return ownershipLevel(actor ?? {}, userId) >= OWNER && !("hidden" in entry);
  }
  const owner = /^(Scene\.\w+\.Token\.\w+\.Actor|Actor|Item)\.\w+/.exec(uuid)?.[0];
  if (!owner) return false;
  if (owner === uuid) return action === "update" && owns(owner) && !("ownership" in entry);
  return owns(owner);
}

export function checkOperation(world: World, user: Source, operation: Operation, declared: DocumentTypes): void {
  const { action, documentName, data } = operation;
  for (const entry of data) {
    checkTypes(documentName, entry, declared);
    if (Number(user.role) < GM_ROLE && !playerMay(world, user._id, operation, entry)) {
      throw new Error(`User ${String(user.name)} lacks permission to ${action} ${documentName} [${entry._id}].`);
    }
  }
}
