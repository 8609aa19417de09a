/** Applies a write to a world's stored data. The server and every tab run this same code on their own copies. */
import {
  cloned,
  type Data,
  EMBEDDED_FIELDS,
  isData,
  isDeletion,
  type Operation,
  type Source,
  type World,
} from "./protocol.ts";

/** Objects merge and arrays are replaced whole. A token's delta keeps deletions, which apply to its base actor. */
export function applyDifference(target: Data, difference: Data, keepDeletions = false): Data {
  for (const [key, value] of Object.entries(difference)) {
    const current = target[key];
    if (isDeletion(value)) {
      if (keepDeletions) target[key] = value;
      else Reflect.deleteProperty(target, key);
    } else if (isData(value)) {
      target[key] = applyDifference(isData(current) && !isDeletion(current) ? current : {}, value, keepDeletions);
    } else target[key] = cloned(value);
  }
  return target;
}

function children(parent: Data, documentName: string): Source[] {
  const field = EMBEDDED_FIELDS[documentName];
  if (!field) throw new Error(`The preview does not model embedded ${documentName} documents.`);
  return (parent[field] ??= []) as Source[];
}

/** An unlinked token's actor: the base actor with the token's own changes on top. */
export function syntheticActor(world: World, token: Data): Source | undefined {
  const base = world.Actor?.find(({ _id }) => _id === token.actorId);
  if (!base) return undefined;
  const {
    items = [],
    effects = [],
    ...changes
  } = (token.delta ?? {}) as Data & Record<"items" | "effects", Source[] | undefined>;
  const actor = applyDifference(structuredClone(base), changes) as Source;
  for (const [name, own] of [
    ["Item", items],
    ["ActiveEffect", effects],
  ] as const) {
    const inherited = children(actor, name).filter(({ _id }) => !own.some((each) => each._id === _id));
    children(actor, name).splice(0, Infinity, ...inherited, ...structuredClone(own).filter((each) => !each._tombstone));
  }
  return actor;
}

/** The stored data of a document and of each of its ancestors, outermost first. */
export function lineage(world: World, uuid: string | null): Source[] {
  const path = uuid?.split(".") ?? [];
  const found: Source[] = [];
  for (let index = 0; index < path.length; index += 2) {
    const [name = "", id] = path.slice(index);
    const parent = found.at(-1);
    const siblings = !parent
      ? world[name]
      : name === "Actor"
        ? [syntheticActor(world, parent)]
        : children(parent, name);
    const source = siblings?.find((each) => each?._id === id);
    if (!source) throw new Error(`${name} "${id}" does not exist.`);
    found.push(source);
  }
  return found;
}

function applyToList(list: Source[], { action, data, documentName, options }: Operation): void {
  const indexOf = (id: string): number => list.findIndex(({ _id }) => _id === id);
  for (const { _id } of data) {
    if (action === "create" && indexOf(_id) >= 0)
      throw new Error(`The _id [${_id}] already exists in this collection.`);
    if (action !== "create" && indexOf(_id) < 0) throw new Error(`${documentName} "${_id}" does not exist.`);
  }
  for (const entry of data) {
    if (action === "create") list.push(structuredClone(entry));
    else if (action === "delete") list.splice(indexOf(entry._id), 1);
    else if (options.recursive === false) Object.assign(list[indexOf(entry._id)] as Source, structuredClone(entry));
    else applyDifference(list[indexOf(entry._id)] as Source, entry);
  }
}

function applyToDelta(ancestors: Source[], operation: Operation): void {
  const [, token, actor, item] = ancestors;
  const delta = ((token as Source).delta ??= {}) as Data;
  if (!actor) {
    for (const { _id, ...changes } of operation.data) applyDifference(delta, changes, true);
    return;
  }
  // The change is made to the merged actor, and whichever of its children it touched become the delta's own.
  applyToList(children(item ?? actor, operation.documentName), operation);
  const name = item ? "Item" : operation.documentName;
  const own = children(delta, name);
  for (const { _id } of item ? [item] : operation.data) {
    const entry = children(actor, name).find((each) => each._id === _id) ?? { _id, _tombstone: true };
    own.splice(0, Infinity, ...own.filter((each) => each._id !== _id), entry);
  }
}

export function applyOperation(world: World, operation: Operation): void {
  const { documentName, parentUuid } = operation;
  const ancestors = lineage(world, parentUuid);
  const parent = ancestors.at(-1);
  if (parentUuid?.includes(".Token.")) applyToDelta(ancestors, operation);
  else applyToList(parent ? children(parent, documentName) : (world[documentName] ??= []), operation);
  if (parent && documentName === "Combatant" && "combatTurn" in operation.options)
    parent.turn = operation.options.combatTurn;
}
