/** Brings a world's stored data up to this release's format. docs/dev/architecture.md says how to add a migration. */
import { looseFields } from "../../engine/util/loose.ts";
import { worldActors } from "../battle/actors.ts";
import { allTokens } from "../battle/tokens.ts";
import { type Changes, sourceOf, tryUpdate } from "../helpers/boundary.ts";
import { SYSTEM_ID } from "../helpers/system.ts";
import { t } from "../helpers/text.ts";
import { isHost } from "../sockets/host.ts";
import { dataVersion } from "./data-version.ts";
import { TOKEN_SETTINGS } from "./migrations/2-token-settings.ts";

type Source = Record<string, unknown>;

/** Each function is given a document's stored data and returns its update. An unlinked token's holds only what it overrides. */
export interface Migration extends Partial<
  Record<"Actor" | "Item" | "Token" | "ChatMessage", (source: Source) => Changes>
> {
  /** The data version that it leads to. */
  version: number;
}

/** In order. Version 1 is the first, so nothing leads to it. */
const MIGRATIONS: readonly Migration[] = [{ version: 2, ...TOKEN_SETTINGS }];

const STAMP = `flags.${SYSTEM_ID}.dataVersion`;

interface Migratable {
  document: Actor.Implementation | Item.Implementation | TokenDocument.Implementation | ChatMessage.Implementation;
  /** Read just before each write, as another tab may have been at work since the run began. */
  read: () => Source;
}

const whole = (document: Migratable["document"]): Migratable => ({ document, read: () => document.toObject() });

function withItems(document: Migratable["document"]): Migratable[] {
  const items: Item.Implementation[] = "items" in document ? document.items.contents : [];
  return [document, ...items].map(whole);
}

/** What a token takes from its base actor is migrated with that actor. */
function tokenDocuments(token: TokenDocument.Implementation): Migratable[] {
  const { actor } = token;
  if (token.actorLink || !actor) return [];
  const delta = (): Source => looseFields(sourceOf(token, "delta"));
  const ownItems = (): Source[] => [delta().items].flat().map(looseFields);
  const own = ownItems().flatMap(({ _id }) => {
    const document = actor.items.get(String(_id));
    return document ? { document, read: () => ownItems().find((each) => each._id === _id) ?? {} } : [];
  });
  return [{ document: actor, read: () => ({ ...delta(), type: actor.type, system: delta().system ?? {} }) }, ...own];
}

/** The stamp goes in the same write as the changes, so a run that is interrupted never migrates anything twice. */
async function migrateOne(migration: Migration, { document, read }: Migratable): Promise<void> {
  const source = read();
  if (Number(foundry.utils.getProperty(source, STAMP)) >= migration.version) return;
  const changes = migration[document.documentName]?.(source) ?? {};
  if (Object.keys(changes).length && !(await tryUpdate(document, { ...changes, [STAMP]: migration.version })))
    throw new Error(t("MH.Data.Refused", { name: document.uuid }));
}

async function migratePack(
  migration: Migration,
  pack: foundry.documents.collections.CompendiumCollection.Any,
): Promise<void> {
  const { locked } = pack;
  if (locked) await pack.configure({ locked: false });
  try {
    const documents = (await pack.getDocuments()) as Migratable["document"][];
    for (const each of documents.flatMap(withItems)) await migrateOne(migration, each);
  } finally {
    if (locked) await pack.configure({ locked: true });
  }
}

function jobsOf(migration: Migration): (() => Promise<void>)[] {
  const items: Item.Implementation[] = game.items.contents;
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  // Tokens come first. One that came after its base would have taken over the base's stamp, and not need to write it.
  const migratables = [
    ...allTokens().flatMap((token) => [whole(token), ...tokenDocuments(token)]),
    ...[...worldActors(), ...items, ...messages].flatMap(withItems),
  ];
  const packs = game.packs.filter(
    ({ metadata, documentName }) => metadata.packageType === "world" && ["Actor", "Item"].includes(documentName),
  );
  return [
    ...migratables.map((each) => () => migrateOne(migration, each)),
    ...packs.map((pack) => () => migratePack(migration, pack)),
  ];
}

export async function migrateWorld(migrations = MIGRATIONS): Promise<void> {
  for (const migration of migrations.filter(({ version }) => version > Number(dataVersion.value))) {
    const notice = ui.notifications.info(t("MH.Data.Migrating", { version: migration.version }), { progress: true });
    const jobs = jobsOf(migration);
    try {
      for (const [index, job] of jobs.entries()) {
        // A tab that has opened since takes the run over.
        if (!isHost()) return;
        await job();
        notice.update({ pct: index / jobs.length });
      }
    } finally {
      notice.update({ pct: 1 });
    }
    await dataVersion.set(String(migration.version));
  }
}
