import { systemPath, flagPath } from "../helpers/system.ts";

/** The files in `art/backdrops/`. Battles and scenes store these names, so none may be removed. */
export const BACKDROPS = [
  "rooftop",
  "classroom",
  "street",
  "station",
  "festival",
  "park",
  "garden",
  "winter",
  "palace",
  "city",
] as const;
export type Backdrop = (typeof BACKDROPS)[number];

export const backdropPath = (name: Backdrop): string => systemPath(`backdrops/${name}.svg`);

/** A battle's flag. It holds the path of a picture, or `NO_BACKDROP`, and is blank for its game's usual one. */
export const BACKDROP = flagPath("backdrop");
export const NO_BACKDROP = "none";
