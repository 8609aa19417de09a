import { getProperty } from "./foundry/utils.ts";
import { OWNER, type PackContent, type Source, type World } from "./server/protocol.ts";

const id = (name: string): string => name.padEnd(16, "0");

/** Who is played from each seat. The first is her own character. */
const SEATS = {
  player1: ["akari-dawnblade", "hinata-aozora", "marmalade-mori"],
  player2: ["mizuki-moonwell", "sumire-kagami", "pepper-quill"],
};

/** A world in which the three starter adventures have been imported. There is no scene. */
export function demoWorld(packs: Record<string, PackContent>): World {
  const adventures = Object.keys(packs)
    .filter((name) => name.endsWith("-adventure"))
    .flatMap((name) => packs[name]?.documents ?? [])
    .filter((each) => getProperty(each, "flags.magical-heroines.episode") === 1);
  const actors = adventures.flatMap(({ actors }) => actors as Source[]);
  const players = Object.entries(SEATS).map(([seat, identities], index) => {
    const hers = identities.flatMap(
      (identity) => actors.find((each) => getProperty(each, "system.identity") === identity) ?? [],
    );
    for (const actor of hers) actor.ownership = { default: 1, [id(seat)]: OWNER };
    return { _id: id(seat), seat, name: `Player ${index + 1}`, role: 1, character: hers[0]?._id };
  });
  return {
    User: [
      { _id: id("gm"), seat: "gm", name: "Gamemaster", role: 4 },
      { _id: id("gm2"), seat: "gm2", name: "Second Gamemaster", role: 4 },
      ...players,
    ],
    Actor: actors,
    JournalEntry: adventures.flatMap(({ journal }) => journal as Source[]),
  };
}
