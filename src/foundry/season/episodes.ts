/** A game's episodes, which are the Adventures of its pack. */
import { packDocuments, flagOf } from "./journals.ts";
import { memoize } from "../../engine/util/memo.ts";

interface PackedAdventure {
  id: string;
  name: string;
  img: string;
  caption: string;
  toObject(): { journal: { _id: string }[] };
  import(options: object): Promise<unknown>;
}

export interface Episode {
  number: number;
  adventure: PackedAdventure;
  /** Its story in the world, once it has been imported. */
  journal(): JournalEntry.Implementation | undefined;
}

const episodeOf = memoize((adventure: PackedAdventure): Episode => {
  const source = adventure.toObject();
  const story = source.journal[0]?._id ?? "";
  return { adventure, number: Number(flagOf(source, "episode")), journal: () => game.journal.get(story) };
});

export async function episodesOf(id: string): Promise<Episode[]> {
  return (await packDocuments<PackedAdventure>(`${id}-adventure`)).map(episodeOf).sort((a, b) => a.number - b.number);
}
