/** The GM's ending of a session, which leaves each heroine a card. */
import { looseFields, looseIds } from "../../../../engine/util/loose.ts";
import { Refusal } from "../../../../engine/util/refusal.ts";
import type { GmCommand } from "../../../../foundry/battle/adapter.ts";
import { createMessage, update } from "../../../../foundry/helpers/boundary.ts";
import type { Heroine } from "../../data/heroine.ts";
import { tallyOf } from "../../data/read-career.ts";
import { SESSION_CARD } from "../../rules/vocabulary.ts";
import { heroineAtRest, refusal } from "./common.ts";

async function open(actor: Heroine, session: string): Promise<void> {
  // The mark goes first: her sheet offers the same choices as the card, and outlasts a cleared chat.
  await update(actor, { "system.openSession": session, "system.ending": tallyOf(actor) });
  const owners = game.users.filter((user) => actor.testUserPermission(user, "OWNER"));
  const data = {
    type: SESSION_CARD,
    speaker: ChatMessage.getSpeaker({ actor }),
    whisper: owners.map(({ id }) => id),
    system: { actor: actor.uuid, name: actor.name, session },
  };
  await createMessage(data, null);
}

/** Passes over a heroine who has not yet finished the last one. */
export const endSession: GmCommand = async (data, sender) => {
  if (!sender.isGM) throw refusal("gmOnly");
  const heroines = looseIds(looseFields(data).actors).map((uuid) => heroineAtRest(uuid, sender));
  const due = heroines.filter(({ system }) => !system.openSession);
  if (!due.length) throw refusal(heroines.length ? "endedAlready" : "nobody");
  // With her SP cleared, the roll could not fail.
  const owing = due.find(({ system }) => system.hp.value === 0 && system.fate === "none");
  if (owing) throw new Refusal("MH.Crisis.No.charalossFirst", { name: owing.name });
  const session = foundry.utils.randomID();
  for (const actor of due) await open(actor, session);
  return session;
};

/** For a session that was ended by mistake. Nothing of hers has changed yet. */
export const withdrawEnding: GmCommand = async (data, sender) => {
  if (!sender.isGM) throw refusal("gmOnly");
  const given = looseFields(data);
  const actor = heroineAtRest(given.actor, sender);
  if (given.session !== actor.system.openSession) throw refusal("applied", actor.name);
  await update(actor, { "system.openSession": "" });
  return actor.uuid;
};
