/** The board as a stage: its backdrop, and the face that each wears. */
import { sourceOf, actorAt } from "../../helpers/boundary.ts";
import { BACKDROP, backdropPath, NO_BACKDROP } from "../../show/backdrops.ts";
import { runtimeOf } from "../../games/registry.ts";
import { type BaseState, type FighterIn, membersOf, roundOf, hasTurn } from "../../../engine/state.ts";
import type { BaseChoice } from "../../../engine/choice.ts";
import { Buttons } from "../buttons.ts";
import type { Mood } from "../../../engine/portrait/look.ts";
import { drawnFace } from "../../show/faces.ts";

export async function backdropOf(gameId: string, combat: Combat.Implementation): Promise<string> {
  const chosen = sourceOf(combat, BACKDROP);
  if (typeof chosen === "string" && chosen) return chosen;
  const usual = (await runtimeOf(gameId)).stage?.backdrop;
  return usual ? backdropPath(usual) : NO_BACKDROP;
}

/** `share` is how much of her health she has left. */
export function faceOn<State extends BaseState, Choice extends BaseChoice>(
  { state, engine }: Buttons<State, Choice>,
  fighter: FighterIn<State>,
  share: number,
): string {
  const side = engine.sideOf(fighter);
  const opposed = membersOf<FighterIn<State>>(state).some(
    (each) => engine.sideOf(each) !== side && each.presence !== "hidden" && engine.canAct(each),
  );
  const moods: [Mood, boolean][] = [
    ["down", !engine.canAct(fighter)],
    ["joyful", roundOf(state) > 0 && !opposed && side === "party"],
    // An enemy's face must not tell what her hidden numbers do not.
    ["fierce", side === "enemy" || hasTurn(state, fighter)],
    ["hurt", share <= 0.5],
  ];
  return drawnFace(actorAt(fighter.id), { mood: moods.find(([, holds]) => holds)?.[0] }) ?? fighter.img;
}
