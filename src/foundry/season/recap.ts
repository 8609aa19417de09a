/** The page that the end of a session adds to the table's journal. Its battles are read from the cards that still stand. */
import { paragraph, createJournal, addPage } from "./journals.ts";
import { requireGm } from "../../engine/rule.ts";
import { findById } from "../../engine/util/memo.ts";
import type { Words } from "../../engine/util/refusal.ts";
import { worldActors } from "../battle/actors.ts";
import { type StoredCard, isStepCard, isTrusted, cardOf } from "../battle/card.ts";
import { messagesWhere } from "../battle/message-order.ts";
import { hostLog } from "../battle/step-log.ts";
import { requireKnownWorld } from "../data/data-version.ts";
import type { PartyCommand } from "../games/party.ts";
import { runtimeOf, gameById } from "../games/registry.ts";
import { sourceOf, actorAt } from "../helpers/boundary.ts";
import { flagPath, SYSTEM_ID } from "../helpers/system.ts";
import { t, listed, inform } from "../helpers/text.ts";
import { progressOf, saveProgress } from "./progress.ts";
import { battleOfCopy } from "../battle/copies.ts";

type Actors = Actor.Implementation[];

const RECAPS = flagPath("recaps");

const say = (key: string, words: Words = {}): string => t(`MH.Season.Recap.${key}`, words);

export const recapsOf = (id: string): JournalEntry.Implementation | undefined =>
  game.journal.find((each) => sourceOf(each, RECAPS) === id);

/** Everyone may read a recap, so a private card stays out of it. */
function cardsAfter(id: string, stamp: number): StoredCard[] {
  return messagesWhere(
    (each) => isStepCard(each) && isTrusted(each) && Number(sourceOf(each, "system.last.stamp")) > stamp,
  )
    .flatMap((each) => cardOf(each) ?? [])
    .filter(({ game: its, undone, readers }) => its === id && !undone && !readers.length);
}

/** A late defence takes back what came before it on the card. */
const fallenOn = ({ events }: StoredCard): string[] =>
  events.flatMap((event, place) =>
    event.kind === "fell" &&
    !events.slice(place).some((each) => each.kind === "reopened" && each.target === event.target)
      ? event.target
      : [],
  );

function tallied(lines: string[]): string[] {
  return [...new Set(lines)].map((line) => {
    const count = lines.filter((each) => each === line).length;
    return count > 1 ? say("Times", { line, count }) : line;
  });
}

export interface Recap {
  lines: string[];
  /** The names of the foes who were defeated. */
  beaten: string[];
}

/** It must be read before the game's own ending clears anything. */
export async function readRecap(id: string, party: Actors): Promise<Recap> {
  const { season } = await runtimeOf(id);
  const [lines, beaten]: [string[], string[]] = [[], []];
  for (const card of cardsAfter(id, progressOf(id).recapped)) {
    const nameOf = (who: string): string => findById(card.participants, who)?.name ?? "";
    for (const who of fallenOn(card)) {
      const actor = actorAt(who);
      const isHero = actor && (actor.hasPlayerOwner || gameById(id)?.isHero(actor));
      const by = nameOf(card.record.by);
      if (isHero) lines.push(say(by ? "FellTo" : "Fell", { name: nameOf(who), by }));
      else beaten.push(nameOf(who).replace(/ \d+$/, ""));
    }
    lines.push(...(season?.momentsOn?.(card, nameOf) ?? []));
  }
  const foes = beaten.length ? [say("Beaten", { names: listed(tallied(beaten)) })] : [];
  const cast = party.length ? [say("Cast", { names: listed(party.map(({ name }) => name)) })] : [];
  return { lines: [...cast, ...foes, ...tallied(lines), ...(season?.closingLines?.(party) ?? [])], beaten };
}

export async function addRecap(id: string, { lines, beaten }: Recap, title?: string): Promise<void> {
  const { stage } = await runtimeOf(id);
  const data = {
    name: say("Journal", { game: t(`MH.Game.${id}`) }),
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
    flags: { [SYSTEM_ID]: { recaps: id } },
  };
  const journal = recapsOf(id) ?? (await createJournal(data, []));
  const session = say("Session", { number: journal.pages.size + 1 });
  const html = `<ul>${lines.map((line) => `<li>${paragraph(line)}</li>`).join("")}</ul>`;
  await addPage(journal, { name: title ? say("Titled", { session, title }) : session, html });
  const bosses = worldActors().filter((actor) => beaten.includes(actor.name) && stage?.isBoss(actor));
  const enemies = [...new Set([...progressOf(id).enemies, ...bosses.map(({ name }) => name)])];
  await saveProgress(id, { recapped: hostLog.value.count, enemies, untitled: !title });
  inform("MH.Season.Recap.Added", { name: journal.name });
}

/** The party, and any player's character who is on the other side for now. */
export async function castOf(id: string): Promise<Actors> {
  const away = worldActors().filter(
    (actor) => actor.hasPlayerOwner && !battleOfCopy(actor) && gameById(id)?.isDark?.(actor),
  );
  return [...new Set([...(await runtimeOf(id)).party.members(), ...away])];
}

/** Whether the session has been ended, with nothing played since. */
export const hasJustEnded = (id: string): boolean =>
  progressOf(id).untitled === true && !cardsAfter(id, progressOf(id).recapped).length;

/** Ends the game's own session first, since that may be refused. */
export async function endSession(id: string, title?: string, given?: Actors): Promise<void> {
  requireGm({ gm: game.user.isGM });
  requireKnownWorld();
  const { season } = await runtimeOf(id);
  const members = given ?? (await castOf(id));
  const recap = await readRecap(id, members);
  if ((await season?.endSession?.(members)) !== false) await addRecap(id, recap, title);
}

/** For a party window. */
export const endSessionCommand = (id: string): PartyCommand => ({
  id: "end",
  label: t("MH.Season.EndSession"),
  hint: t("MH.Season.EndSessionHint"),
  icon: "fa-solid fa-moon",
  run: (actors) => endSession(id, undefined, actors),
});
