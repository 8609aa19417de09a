/** Makes an episode for the party: a plot from the game's tables, two foes, and a journal whose battles are fitted to them. */
import { winChance } from "../forecast/run.ts";
import { paragraph, packDocuments, flagOf, type NewPage, createJournal, journalText } from "../../season/journals.ts";
import { anySeed, draftFoe, MAX_SEED } from "../../foes/make-foe.ts";
import { type FoeRole, MAX_FOE_LEVEL } from "../../../engine/foes.ts";
import { requireGm } from "../../../engine/rule.ts";
import { type Fit, findFit } from "../../../engine/simulation/fit.ts";
import { sum } from "../../../engine/util/lines.ts";
import { looseFields, looseList } from "../../../engine/util/loose.ts";
import { recordOf, clamp } from "../../../engine/util/records.ts";
import { type Words, Refusal, requireInteger } from "../../../engine/util/refusal.ts";
import { worldActors } from "../../battle/actors.ts";
import { battleOfCopy } from "../../battle/copies.ts";
import { requireKnownWorld } from "../../data/data-version.ts";
import { runtimeOf, gameById } from "../../games/registry.ts";
import { type Changes, sourceOf, unsavedActor, createActors } from "../../helpers/boundary.ts";
import { htmlText } from "../../helpers/dom.ts";
import { t, listed, percent } from "../../helpers/text.ts";
import {
  type PlotPart,
  type PlotTables,
  PLOT_PARTS,
  type PlotRow,
  type Plot,
  writePlot,
  seedsFrom,
} from "../../season/plot.ts";
import { progressOf, saveProgress } from "../../season/progress.ts";
import { MAX_TITLE } from "../../show/title.ts";

type Actors = Actor.Implementation[];
type Seeds = Record<PlotPart, number>;

const BATTLES = 300;
const [LEAST_MINIONS, MOST_MINIONS] = [2, 10];

const say = (key: string, words: Words = {}): string => t(`MH.Plot.${key}`, words);

interface PackedTable {
  toObject(): { results: { description: string; range: number[] }[] };
}

async function tablesOf(id: string): Promise<PlotTables> {
  const tables = (await packDocuments<PackedTable>(`${id}-plots`)).map((table) => table.toObject());
  return recordOf(PLOT_PARTS, (part) =>
    (tables.find((table) => flagOf(table, "part") === part)?.results ?? [])
      .sort((a, b) => Number(a.range[0]) - Number(b.range[0]))
      .map((row) => ({ text: htmlText(row.description), words: flagOf(row, "words") as PlotRow["words"] })),
  );
}

/** Before any are handed out, the world's heroes stand in. */
async function partyOf(id: string): Promise<Actors> {
  const { party } = await runtimeOf(id);
  const heroes = worldActors().filter((actor) => gameById(id)?.isHero(actor) && !battleOfCopy(actor));
  const present = party.members();
  const members = present.length ? present : heroes;
  if (!members.length) throw new Refusal("MH.Plot.NoParty");
  return members.toSorted((a, b) => a.uuid.localeCompare(b.uuid));
}

export async function plotFor(id: string, seeds: Seeds): Promise<Plot> {
  const [tables, party, { season }] = await Promise.all([tablesOf(id), partyOf(id), runtimeOf(id)]);
  const bonds = party.flatMap((actor) =>
    [...(season?.bondsOf(actor) ?? []), ...progressOf(id).enemies.map((name) => ({ kind: "enemy", name }))]
      .filter(({ name }) => name.trim())
      .map((bond) => ({ ...bond, hero: actor.name })),
  );
  return writePlot(tables, { heroes: party.map(({ name }) => name), bonds }, seeds);
}

/** Those after the last that this world used, so that no row comes twice running. */
export function nextSeeds(id: string): Seeds {
  const last = progressOf(id).seeds ?? seedsFrom(anySeed());
  return recordOf(PLOT_PARTS, (part) => ((last[part] ?? 0) + 1) % MAX_SEED);
}

const withSystem = (data: Changes, system: object): Changes => ({
  ...data,
  system: { ...looseFields(data.system), ...system },
});

/** She keeps a maximum that was typed in. */
function restedData(actor: Actor.Implementation, rested: object = {}): Changes {
  const hp = { ...looseFields(sourceOf(actor, "system.hp")), value: null };
  return withSystem({ ...actor.toObject(), effects: [] }, { ...rested, hp });
}

function withHp(foe: Changes, scale: number): Changes {
  const max = Number(foundry.utils.getProperty(foe, "system.hp.max"));
  return withSystem(foe, { hp: { max: clamp(Math.round(max * scale), 1, 999) } });
}

async function foesFor(id: string, { words }: Plot, level: number, seed: number): Promise<[Changes, Changes]> {
  const named = async (role: FoeRole, name = "", attack?: string): Promise<Changes> => {
    const foe = await draftFoe(id, { level, role, seed });
    const items = looseList(foe.items).map((item, place) =>
      attack && !place ? { ...looseFields(item), name: attack } : item,
    );
    // Its battle's link finds it by this, since its name may be changed.
    return withSystem({ ...foe, name, items }, { identity: `made-${foundry.utils.randomID().toLowerCase()}` });
  };
  return [await named(seed % 2 ? "sniper" : "striker", words.minion), await named("boss", words.monster, words.attack)];
}

/** The two battles are fitted together, for the party at its best and with no rest between. */
async function fitEpisode(id: string, party: Actors, minion: Changes, boss: Changes): Promise<Fit> {
  const { battle, season } = await runtimeOf(id);
  const forecaster = await battle.forecaster?.();
  if (!forecaster) throw new Refusal("MH.Forecast.No.game", { game: t(`MH.Game.${id}`) });
  const rested = party.map((actor) => unsavedActor(restedData(actor, season?.rested)));
  const chanceOf = async (count: number, scale: number): Promise<number> => {
    const minions = Array<Actor.Implementation>(count).fill(unsavedActor(withHp(minion, Math.min(1, scale))));
    const later = [[unsavedActor(withHp(boss, scale))]];
    return winChance(forecaster, [...rested, ...minions], { battles: BATTLES, later });
  };
  const count = clamp(party.length, LEAST_MINIONS, MOST_MINIONS);
  return findFit({ grade: "fair", count, least: LEAST_MINIONS, most: Math.min(count + 2, MOST_MINIONS), chanceOf });
}

/** Only the tables' words and our own go into a link. */
function pagesOf(
  id: string,
  { texts, words }: Plot,
  goal: string,
  battles: string[],
  size: string,
  note: string,
): NewPage[] {
  const link = (command: string, label: string): string => `<p>[[/${command}]]{${say(label)}}</p>`;
  const aloud = (text: string): string => `<blockquote>${paragraph(text)}</blockquote>`;
  const part = (key: PlotPart): string => `<h2>${say(`Part.${key}`)}</h2>${paragraph(texts[key])}`;
  const title = texts.title.replace(/[[\]<>&]/g, "").slice(0, MAX_TITLE);
  const notes = Object.entries(words).flatMap(([key, text]) =>
    game.i18n.has(`MH.Plot.Note.${key}`, true) ? paragraph(say(`Note.${key}`, { text })) : [],
  );
  const pages = {
    before: [
      part("victim"),
      ...notes,
      part("stake"),
      part("twist"),
      paragraph(note),
      link(`forecast ${id} ${size}${battles.join("; ")}`, "Forecast"),
    ],
    opening: [aloud(texts.hook), link(`title ${id} ${title}`, "TitleCard"), paragraph(say("Ask"))],
    place: [
      `<h2>${journalText(words.Place ?? "")}</h2>`,
      aloud(texts.place),
      paragraph(words.hazard ?? ""),
      link(`check ${words.stat} ${goal}`, "Check"),
      link(`battle ${id} ${size}${battles[0]}`, "Minions"),
      paragraph(say("Reveal")),
    ],
    monster: [
      paragraph(texts.monster),
      link(`battle ${id} ${size}${battles[1]}`, "Boss"),
      part("ending"),
      link(`season ${id}`, "Season"),
    ],
  };
  return Object.entries(pages).map(([key, html]) => ({ name: say(`Page.${key}`), html: html.join("") }));
}

export async function writeEpisode(id: string, seeds: Seeds): Promise<JournalEntry.Implementation> {
  requireGm({ gm: game.user.isGM });
  requireKnownWorld();
  const [plot, party, { season }] = await Promise.all([plotFor(id, seeds), partyOf(id), runtimeOf(id)]);
  const levels = party.map((actor) => Number(sourceOf(actor, "system.level") ?? 1));
  const level = clamp(Math.round(sum(levels) / levels.length), 1, MAX_FOE_LEVEL);
  const [minion, boss] = await foesFor(id, plot, level, seeds.monster);
  const { count, scale, win } = await fitEpisode(id, party, minion, boss);
  const foes = [
    withHp(minion, Math.min(1, scale)),
    withSystem(withHp(boss, scale), { biography: paragraph(plot.texts.monster) }),
  ];
  await createActors(foes);
  const battles = foes.map(
    (foe, place) => `${place ? "" : `${count} `}${String(foundry.utils.getProperty(foe, "system.identity"))}`,
  );
  const size = `for ${party.length}: `;
  const note = say("Fitted", { names: listed(party.map(({ name }) => name)), chance: percent(win) });
  const pages = pagesOf(id, plot, season?.goalAt(level) ?? "", battles, size, note);
  const journal = await createJournal({ name: plot.texts.title }, pages);
  await saveProgress(id, { seeds });
  return journal;
}

export function makeEpisode(id: string, { seed }: { seed?: unknown } = {}): Promise<JournalEntry.Implementation> {
  return writeEpisode(id, seed === undefined ? nextSeeds(id) : seedsFrom(requireInteger(seed, "seed", 0, MAX_SEED)));
}
