/** Saves a step's card, for the right eyes. */
import { type Change, same } from "../../engine/ledger.ts";
import { looseFields, looseList } from "../../engine/util/loose.ts";
import { recordOf } from "../../engine/util/records.ts";
import { notSaved } from "../../engine/util/refusal.ts";
import { CARD_FIELDS, cardPath, toStoredCard } from "../data/stored-names.ts";
import {
  actorAt,
  type Changes,
  createMessage,
  documentAt,
  type MessageMode,
  sourceOf,
  update,
} from "../helpers/boundary.ts";
import { t } from "../helpers/text.ts";
import { type CardFields, isTrusted, STEP_CARD, type StoredCard } from "./card.ts";
import type { CardWrite } from "./step-log.ts";

const users = (): User.Implementation[] => game.users.contents;

/** A GM can always read a roll that changes something, even in Self mode. */
export function readersFor(mode: MessageMode, sender: User.Implementation): string[] {
  const sees = (user: User.Implementation): boolean => user.isGM || (user === sender && mode !== "blind");
  return mode === "public" || mode === "ic"
    ? []
    : users()
        .filter(sees)
        .flatMap(({ id }) => id ?? []);
}

/** A private card also goes to those who must answer it or can help, who are shown their buttons and no dice. */
function whisperFor({ readers, participants }: CardFields, helpers: string[]): string[] {
  if (!readers.length) return [];
  const owns = (user: User.Implementation): boolean =>
    [...participants.map(({ id }) => id), ...helpers].some((id) => documentAt(id)?.testUserPermission(user, "OWNER"));
  return [
    ...new Set([
      ...readers,
      ...users()
        .filter(owns)
        .flatMap(({ id }) => id ?? []),
    ]),
  ];
}

function speakerOf({ record, game: id, automatic }: CardFields): object {
  if (automatic) return { alias: t("MH.Autopilot.Enemy") };
  const actor = actorAt(record.by);
  return actor ? ChatMessage.getSpeaker({ actor }) : { alias: t(record.battle ? "MH.Table.Battle" : `MH.Game.${id}`) };
}

/** All that it takes to put the message back as it is. */
function storedData(message: ChatMessage.Implementation): Changes {
  const stored = looseFields(message.toObject());
  return recordOf(["type", "author", "speaker", "whisper", "rolls", "system", "flags"], (key) => stored[key]);
}

export function withHistory({ id, message }: StoredCard, history: Change[]): CardWrite {
  const from = storedData(message);
  return { id, from, to: { ...from, system: { ...looseFields(from.system), [CARD_FIELDS.history]: history } } };
}

export function cardWrite(
  stored: CardFields,
  rolls: foundry.dice.Roll[],
  before: StoredCard | null,
  id: string,
  helpers: string[] = [],
): CardWrite {
  const old = before?.message;
  const from = old ? storedData(old) : null;
  // Foundry shows everyone that a message has rolls, and a module may show them, so a private card carries none.
  const added = stored.readers.length ? [] : rolls.map((roll) => JSON.stringify(roll));
  const data = {
    system: toStoredCard(stored),
    whisper: whisperFor(stored, helpers),
    rolls: [...(old?._source.rolls ?? []), ...added],
  };
  if (old && (isTrusted(old) || !game.user.isGM)) return { id, from, to: { ...from, ...data } };
  // A card that a player wrote while no GM was there is replaced by the GM's own, which she cannot edit.
  const fresh = {
    type: STEP_CARD,
    author: game.user.id,
    speaker: speakerOf(stored),
    sound: added.length ? CONFIG.sounds.dice : null,
  };
  return { id, from, to: { ...from, ...data, ...fresh } };
}

function isSaved(id: string, data: Changes | null): boolean {
  const message = game.messages.get(id);
  if (!message || !data) return !message && !data;
  return ["author", cardPath("last"), cardPath("history")].every((path) =>
    same(sourceOf(message, path), foundry.utils.getProperty(data, path)),
  );
}

/** Makes the message so, whatever part of that has been done already. */
export async function writeCard({ id, to }: CardWrite): Promise<void> {
  if (isSaved(id, to)) return;
  const old = game.messages.get(id);
  if (old && to && sourceOf(old, "author") === to.author) {
    const { system, whisper, rolls } = structuredClone(to);
    await update(old, { system, whisper, rolls });
  } else {
    await old?.delete();
    if (to && !game.messages.has(id)) {
      const isPublic = !looseList(to.whisper).length;
      await createMessage({ ...structuredClone(to), _id: id }, isPublic ? "public" : null, { keepId: true });
    }
  }
  if (!isSaved(id, to)) throw notSaved(t("TYPES.ChatMessage.step"));
}
