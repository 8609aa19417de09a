/**
 * Ties combatants to tokens. An unlinked token's actor has a UUID of its own, so wherever the battle names the one that
 * it replaces, the name is changed with it. Waiting hits, undo, ranges and the turn order then go on as they were.
 */
import { same } from "../../engine/ledger.ts";
import { looseFields } from "../../engine/util/loose.ts";
import { notSaved } from "../../engine/util/refusal.ts";
import { cardPath } from "../data/stored-names.ts";
import { type Changes, modifyBatch, sourceOf, update } from "../helpers/boundary.ts";
import { SYSTEM_ID } from "../helpers/system.ts";
import { t } from "../helpers/text.ts";
import { isStepCard } from "./card.ts";
import { actorsIn } from "./combats.ts";
import { battleOfCopy } from "./copies.ts";
import { messagesWhere } from "./message-order.ts";

export type Tie = [Combatant.Implementation, TokenDocument.Implementation];

const ACTOR_UUID = /(?:Scene\.\w+\.Token\.\w+\.)?Actor\.\w+/g;

/** The update for one field of a document, if anything in it is renamed. */
function renaming(
  document: Combat.Implementation | ChatMessage.Implementation,
  path: string,
  names: Map<string, string>,
): Changes[] {
  const stored = sourceOf(document, path) ?? {};
  const renamed: unknown = JSON.parse(JSON.stringify(stored).replace(ACTOR_UUID, (id) => names.get(id) ?? id));
  return same(stored, renamed) ? [] : [{ _id: document.id, [path]: renamed }];
}

export async function tie(combat: Combat.Implementation, ties: Tie[]): Promise<void> {
  if (!ties.length) return;
  const names = new Map(ties.map(([{ actor }, token]) => [actor?.uuid ?? "", token.actor?.uuid ?? ""]));
  const cards = messagesWhere(
    (each) => isStepCard(each) && sourceOf(each, `${cardPath("record")}.battle`) === combat.uuid,
  );
  const operations = [
    {
      documentName: "Combatant",
      parent: combat,
      updates: ties.map(([{ id }, token]) => ({ _id: id, tokenId: token.id, sceneId: token.parent?.id })),
    },
    { documentName: "Combat", updates: renaming(combat, `flags.${SYSTEM_ID}`, names) },
    { documentName: "ChatMessage", updates: cards.flatMap((card) => renaming(card, "system", names)) },
  ];
  const batch = operations.filter(({ updates }) => updates.length).map((each) => ({ ...each, action: "update" }));
  if (!(await modifyBatch(batch))) throw notSaved(t("MH.Table.Battle"));
  // A character's own field may name another, as it does whoever has marked her.
  for (const actor of actorsIn(combat)) {
    for (const [key, value] of Object.entries(looseFields(sourceOf(actor, "system")))) {
      const renamed = typeof value === "string" && names.get(value);
      if (renamed) await update(actor, { [`system.${key}`]: renamed });
    }
  }
}

/** Whether this token can stand for the combatant as she is, with her wounds. */
export function standsFor(token: TokenDocument.Implementation, { actor, parent }: Combatant.Implementation): boolean {
  if (!actor || actor.isToken || token.actorId !== actor.id) return false;
  return token.actorLink || battleOfCopy(actor) === parent?.uuid;
}

/** The combatant whom this token shows, if she is in the battle already without a token on its scene. */
export const untiedFor = (
  combat: Combat.Implementation,
  token: TokenDocument.Implementation,
): Combatant.Implementation | undefined =>
  combat.combatants.find((each) => each.token?.parent !== token.parent && standsFor(token, each));
