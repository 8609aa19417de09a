/** The errands that every game has. Each checks what it was sent, and who sent it. */
import { actorAt, findActor, findItem, unsavedActor } from "../foundry/boundary.ts";
import { requireGm } from "../steps/step.ts";
import { actorsIn, combatAt } from "../table/combats.ts";
import { MAX_COPIES } from "../table/muster.ts";
import type { Errand } from "../table/rulebook.ts";
import { allTokens } from "../table/tokens.ts";
import { tie, untiedFor } from "../table/tying.ts";
import { looseFields, looseIds, looseText } from "../values/loose.ts";
import { isOneOf } from "../values/records.ts";
import { cannot, Refusal, requireInteger } from "../values/refusal.ts";
import { enlistMissing, enlistRecruit, type Venue } from "./enlisting.ts";
import type { GameDefinition } from "./game.ts";
import { give } from "./giving.ts";
import { placeCombatants } from "./placing.ts";

type Given = Record<string, unknown>;

function venueIn({ battle, scene }: Given): Venue {
  const combat = combatAt(battle);
  if (!combat) throw cannot("noBattle");
  return { combat, scene: game.scenes.get(looseText(scene)) };
}

/** A GM's change to a battle. It answers with the UUIDs of the documents that it gives. */
const settingUp =
  (work: (venue: Venue, given: Given) => Promise<{ uuid: string }[]>): Errand =>
  async (data, sender) => {
    requireGm({ gm: sender.isGM });
    const given = looseFields(data);
    return JSON.stringify((await work(venueIn(given), given)).map(({ uuid }) => uuid));
  };

const tieToken: Errand = async (data, sender) => {
  const given = looseFields(data);
  const { combat } = venueIn(given);
  const token = allTokens().find(({ uuid }) => uuid === given.token);
  if (!token?.actor?.testUserPermission(sender, "OWNER")) throw new Refusal("MH.Table.NotYours");
  if (!game.user.isGM) throw new Refusal("MH.Table.NeedsGm");
  const combatant = untiedFor(combat, token);
  await tie(combat, combatant ? [[combatant, token]] : []);
  return "";
};

export const sharedErrands = (definition: GameDefinition): Record<string, Errand> => ({
  tieToken,

  /** For the self-check. */
  whoAsks: (_data, sender) => Promise.resolve(sender.id ?? ""),

  enlistParty: settingUp((venue, { actors }) =>
    enlistMissing(
      venue,
      looseIds(actors).flatMap((id) => actorAt(id) ?? []),
    ),
  ),

  recruit: settingUp(async (venue, { actor: uuid, unsaved, count, fresh, role }) => {
    const actor = unsaved ? unsavedActor(looseFields(unsaved)) : await findActor(looseText(uuid));
    if (!actor || !isOneOf(["hero", "foe", "scenery"] as const, role)) throw cannot("notActor");
    return enlistRecruit(definition, venue, {
      actor,
      role,
      count: requireInteger(count, "copies", 1, MAX_COPIES),
      fresh: looseFields(fresh),
    });
  }),

  placeOnScene: settingUp(({ combat, scene }, { level }) => {
    if (!scene) throw cannot("noScene");
    if (actorsIn(combat).some((actor) => !definition.fights(actor))) throw cannot("otherGame");
    return placeCombatants(definition, { combat, scene, level: looseText(level) });
  }),

  async giveItem(data, sender) {
    const given = looseFields(data);
    const [item, to] = [await findItem(looseText(given.item)), actorAt(looseText(given.to))];
    if (!item || item.pack || !to) throw new Refusal("MH.Refusal.ItemGone");
    return (await give(definition, { item, to, sender })).uuid;
  },
});
