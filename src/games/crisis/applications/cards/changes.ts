/** Puts a card's ledger into words, so that what it says was done is what an undo gives back. */
import { WAITING } from "../../../../engine/summons.ts";
import { notesWith } from "../../../../foundry/applications/chat/card-frame.ts";
import type { Note } from "../../../../foundry/games/card-view.ts";
import { signed, t } from "../../../../foundry/helpers/text.ts";
import type { Lasting, WindUp } from "../../rules/battle/fighter.ts";

export function lastingText({ to, value, lasts }: Lasting): string {
  const bonus = t("MH.Crisis.Fact.bonus", { value: signed(value), to: t(`MH.Crisis.Bonus.${to}`) });
  return t("MH.Crisis.EffectText.bonus", { bonus, lasts: t(`MH.Crisis.Lasts.${lasts}`) });
}

const say = (key: string, words: Record<string, string | number> = {}): string => t(`MH.Crisis.Change.${key}`, words);

function differenceNote(key: string, by: number): Note | null {
  const [group = "", track, part] = key.split(".");
  const amount = signed(by);
  const tone = by > 0 ? "good" : "bad";
  if (group === "ap") return { text: say("ap", { amount, part: t(`MH.Crisis.Part.${part}`) }), tone };
  if (group === "sp") return { text: say("sp", { amount, track: t(`MH.Crisis.Track.${track}`) }), tone: "bad" };
  if (group === "hp") return { text: say("hp", { amount }), tone };
  return ["mp", "cp", "dp"].includes(group)
    ? { text: say(group, { amount }), tone: by > 0 ? "good" : undefined }
    : null;
}

function replacementNote(key: string, from: unknown, to: unknown): Note | null {
  const [group, id] = key.split(".");
  switch (group) {
    case "status":
      return { text: say(to ? "gains" : "loses", { status: t(`MH.Crisis.Status.${id}`) }), tone: to ? "bad" : "good" };
    case "lasting":
      return { text: to ? lastingText(to as Lasting) : say("ends", { name: (from as Lasting).name }) };
    case "windUp":
      return (to as WindUp).item ? null : { text: say("windUpEnds"), tone: "good" };
    case "allegiance":
      return to === "dark" ? null : { text: say("returns"), tone: "good" };
    case WAITING:
      return { text: t("MH.Foe.Joins") };
    case "row":
      return { text: say(`row.${String(to)}`) };
    case "lane":
      return { text: say("lane", { lane: Number(to) + 1 }) };
    case "state":
      return { text: say(`trap.${String(to)}`) };
    default:
      return null;
  }
}

export const notesOf = notesWith((change) =>
  "by" in change ? differenceNote(change.key, change.by) : replacementNote(change.key, change.from, change.to),
);
