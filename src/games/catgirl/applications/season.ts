/** Catgirl Avengers in the episode maker. */
import type { SeasonDefinition } from "../../../foundry/games/season.ts";
import { abilitiesOf } from "../data/abilities.ts";

export const season: SeasonDefinition = {
  bondsOf: (actor) => abilitiesOf(actor).map(({ type, name }) => ({ kind: type, name })),
  rested: { realDamage: 0, marks: {} },
  goalAt: () => "average",
};
