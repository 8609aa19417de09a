import type { Roster } from "../../../foundry/games/roster.ts";
import { asCharacter, isKnight, party } from "../data/actors.ts";
import { GARDEN } from "../rules/vocabulary.ts";

const UNHURT = { hp: { value: null }, warmth: { value: null } };

export const ROSTER: Roster = {
  game: GARDEN,
  label: "MH.Garden.Board.Recruit",
  packs: ["garden-foes"],
  heroPack: "garden-knights",
  party,
  joinsAs: (actor) => ({ role: isKnight(asCharacter(actor)) ? "hero" : "foe", fresh: UNHURT }),
};
