/** Heroine Crisis in a recap, on the season page and in the episode maker. */
import { career } from "../actions/career/commands.ts";
import { isHeard } from "../rules/battle/darkness.ts";
import type { Words } from "../../../engine/util/refusal.ts";
import type { StoredCard } from "../../../foundry/battle/card.ts";
import type { SeasonDefinition } from "../../../foundry/games/season.ts";
import { update } from "../../../foundry/helpers/boundary.ts";
import { t, listed } from "../../../foundry/helpers/text.ts";
import { asHeroine } from "../data/actors.ts";
import { itemsOf } from "../data/items.ts";
import { storedNumber } from "../data/read-career.ts";
import { asWritten } from "../data/settings.ts";
import type { CrisisRecord } from "../rules/battle/records.ts";
import { awardFor } from "../rules/career/advance.ts";
import { TRACKS, SEAL_THRESHOLD } from "../rules/vocabulary.ts";

const say = (key: string, words: Words = {}): string => t(`MH.Season.Recap.${key}`, words);

function momentsOn(card: StoredCard, nameOf: (id: string) => string): string[] {
  const record = card.record as CrisisRecord;
  const name = nameOf(record.by);
  if (record.kind === "turnDark") return [say("Dark", { name })];
  if (record.kind === "charaloss")
    return [say(card.events.some(({ kind }) => kind === "despaired") ? "Despaired" : "Resisted", { name })];
  if (record.kind === "callBack")
    return isHeard(record) ? [say("Called", { name, target: nameOf(record.target) })] : [];
  if (record.kind !== "use") return [];
  const covers = record.rows.flatMap(({ cover, target }) =>
    cover ? say("Covered", { name: nameOf(cover), target: nameOf(target) }) : [],
  );
  return record.gifts ? [say("Finisher", { name }), ...covers] : covers;
}

function closingLines(actor: Actor.Implementation): string[] {
  const { name, system } = asHeroine(actor);
  const acts = itemsOf(actor, "crisisAct").filter(({ id }) => system.actsUsed[id ?? ""]);
  const held = itemsOf(actor, "seal").map((seal) => seal.system.track);
  const seals = TRACKS.filter((track) => system.sp[track] >= SEAL_THRESHOLD && !held.includes(track));
  return [
    ...(acts.length ? [say("Acts", { name, acts: listed(acts.map((act) => say("Quoted", { name: act.name }))) })] : []),
    ...seals.map((track) => say("Seal", { name, track: t(`MH.Crisis.Track.${track}`) })),
  ];
}

export const closeSession = (actors: Actor.Implementation[]): Promise<string> =>
  career("endSession", { actors: actors.map(({ uuid }) => uuid) });

export const season: SeasonDefinition = {
  bondsOf: (actor) => [
    ...Object.values(asHeroine(actor).system.emotions).map(({ kind, name }) => ({ kind, name })),
    ...itemsOf(actor, "seal").map(({ name }) => ({ kind: "seal", name })),
  ],
  rested: { mp: { value: null }, cp: {}, sp: {}, apLost: {}, actsUsed: {}, fate: "none" },
  goalAt: (level) => String(8 + Math.ceil((2 * level) / 3)),
  momentsOn,
  closingLines: (party) => party.flatMap(closingLines),
  async endSession(party) {
    if (party.length && party.every((actor) => asHeroine(actor).system.openSession)) return false;
    await closeSession(party);
    return true;
  },
  award: {
    amountFor: (episode) => (asWritten.value ? 0 : awardFor(episode)),
    async give(party, amount) {
      for (const heroine of party.map(asHeroine))
        await update(heroine, { "system.experience": storedNumber(heroine, "experience") + amount });
    },
  },
};
