/** The two big windows are fetched when first opened, so that they cost nothing at start-up. */
import { cannot } from "../../../../engine/util/refusal.ts";
import { refusal, requireCareer } from "../../actions/career/common.ts";
import { isBlank, progressOf } from "../../data/read-career.ts";
import { isDue } from "../../rules/career/growth.ts";

export async function openBuilder(given?: Actor.Implementation): Promise<void> {
  const actor = given && requireCareer(given, game.user);
  if (actor && !isBlank(actor)) throw cannot("notBlank", { name: actor.name });
  await (await import("./builder.ts")).openBuilder(actor);
}

export async function openGrowth(given: Actor.Implementation | null): Promise<void> {
  const actor = requireCareer(given, game.user);
  if (!isDue(progressOf(actor))) throw refusal("nothingDue", actor.name);
  await (await import("./growth.ts")).openGrowth(actor);
}
