/** What would change if the world's characters took the compendia's present numbers. */
import { same } from "../../../engine/ledger.ts";
import { sameEntry } from "../../../engine/util/entries.ts";
import { worldActors } from "../../battle/actors.ts";
import { battleOfCopy } from "../../battle/copies.ts";
import { packOf } from "../../battle/foes.ts";
import { gameOfType, gamesOn, runtimeOf } from "../../games/registry.ts";
import { type Changes, createEmbedded, packActors, sourceOf, update } from "../../helpers/boundary.ts";
import { entryFor, named, refreshItems, reversed, type Stale, staleItems } from "./stale-items.ts";

/** A foe's own numbers in any of the games, under `system`. Each is named by `MH.NewNumbers.Field.<its first word>`. */
const FOE_PATHS = ["level", "hp.max", "mp.max", "iv", "drive", "heart", "bod", "role", "temperament"];

export interface Renewal {
  actor: Actor.Implementation;
  fields: { path: string; from: unknown; to: unknown }[];
  items: Stale[];
  /** The moves that its entry has gained. */
  added: Item.Implementation[];
}

const itemsOn = (actor: Actor.Implementation): Item.Implementation[] => actor.items.contents;

const twinOn = (actor: Actor.Implementation, item: Item.Implementation): Item.Implementation | undefined =>
  itemsOn(actor).find((each) => each.type === item.type && sameEntry(named(each), named(item)));

async function renewalOf(actor: Actor.Implementation, original?: Actor.Implementation): Promise<Renewal> {
  if (!original) return { actor, fields: [], items: await staleItems(actor), added: [] };
  const fields = FOE_PATHS.map((path) => {
    const [from, to] = [actor, original].map((each) => sourceOf(each, `system.${path}`));
    return { path, from, to };
  });
  return {
    actor,
    fields: fields.filter(({ from, to }) => !same(from, to)),
    items: await staleItems(actor, async (item) => twinOn(original, item) ?? (await entryFor(item))),
    added: itemsOn(original).filter((item) => !twinOn(actor, item)),
  };
}

export async function renewals(): Promise<Renewal[]> {
  const packs = gamesOn().map(async ({ id }) => (await runtimeOf(id)).battle.roster.packs[0] ?? "");
  const foes = (await Promise.all(packs.map(async (name) => packActors(packOf(await name))))).flat();
  const identityOf = (actor: Actor.Implementation): unknown => sourceOf(actor, "system.identity");
  const all = worldActors()
    .filter((actor) => gamesOn().some((each) => each === gameOfType(actor.type)) && !battleOfCopy(actor))
    .map((actor) =>
      renewalOf(
        actor,
        foes.find((foe) => foe.type === actor.type && identityOf(foe) === identityOf(actor)),
      ),
    );
  return (await Promise.all(all)).filter(({ fields, items, added }) => fields.length + items.length + added.length);
}

/** Gives the way to take it back. */
export async function renew({ actor, fields, items, added }: Renewal): Promise<() => Promise<void>> {
  const changes = (side: "from" | "to"): Changes =>
    Object.fromEntries(fields.map((each) => [`system.${each.path}`, each[side]]));
  await refreshItems(actor, items);
  await update(actor, changes("to"));
  const made = added.length
    ? await createEmbedded(
        actor,
        "Item",
        added.map((item) => item.toObject()),
      )
    : [];
  return async () => {
    for (const item of made) await actor.items.get(item.id ?? "")?.delete();
    await update(actor, changes("from"));
    await refreshItems(actor, reversed(items));
  };
}
