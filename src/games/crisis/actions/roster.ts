import type { Roster } from "../../../foundry/games/roster.ts";
import { sourceOf } from "../../../foundry/helpers/boundary.ts";
import { flagPath } from "../../../foundry/helpers/system.ts";
import { sendChoice } from "../../../foundry/sockets/send.ts";
import { asCharacter, party } from "../data/actors.ts";
import { adapter } from "../data/adapter.ts";
import { isHeroine } from "../data/heroine.ts";
import { isTrap, UNSPRUNG } from "../data/trap.ts";
import { CRISIS } from "../rules/vocabulary.ts";

const UNHURT = { hp: { value: null }, mp: { value: null } };

export const ROSTER: Roster = {
  game: CRISIS,
  label: "MH.Crisis.Board.Recruit",
  packs: ["crisis-monsters", "crisis-traps"],
  heroPack: "crisis-heroines",
  party,
  joinsAs: (actor) =>
    isTrap(actor)
      ? { role: "scenery", fresh: UNSPRUNG }
      : { role: isHeroine(asCharacter(actor)) ? "hero" : "foe", fresh: UNHURT },

  /** When the party is surrounded, newcomers are spread over the directions. */
  async afterJoining(combat, actors) {
    const directions = Number(sourceOf(combat, flagPath("lanes")) ?? 1);
    const targets = actors.map(({ uuid }) => uuid);
    if (directions > 1) await sendChoice(adapter, { kind: "surround", battle: combat.uuid, directions, targets });
  },
};
