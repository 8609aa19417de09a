/** Each backdrop as a Scene, with no grid and no fog: it is a picture to play in front of. */
import { readdirSync } from "node:fs";
import { parse } from "node:path";
import { getProperty } from "../../preview/foundry/utils.ts";
import type { Data, Source } from "../../preview/server/protocol.ts";
import manifest from "../../system.json" with { type: "json" };
import { idOf, STATS } from "./entries.ts";

const LEVEL = "defaultLevel0000";

export function backdropScenes(folder: string, phrases: Data): Source[] {
  return readdirSync(folder).map((file) => {
    const { name } = parse(file);
    const [id, src] = [idOf(`core/scenes/${name}`), `systems/${manifest.id}/backdrops/${file}`];
    const title = getProperty(phrases, `MH.Show.Backdrop.${name}`);
    return {
      _id: id,
      _key: `!scenes!${id}`,
      _stats: STATS,
      name: title,
      thumb: src,
      ...{ width: 1600, height: 900, padding: 0, grid: { type: 0, size: 100 }, tokenVision: false, fog: { mode: 0 } },
      initialLevel: LEVEL,
      levels: [
        {
          _id: LEVEL,
          _key: `!scenes.levels!${id}.${LEVEL}`,
          name: title,
          elevation: { bottom: 0, top: 20 },
          background: { color: "#14122b", src },
        },
      ],
    };
  });
}
