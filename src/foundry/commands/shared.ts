/** The commands that every game has. Each checks what it was sent, and who sent it. */
import { requireGm } from "../../engine/rule.ts";
import { looseFields, looseIds, looseText } from "../../engine/util/loose.ts";
import { isOneOf } from "../../engine/util/records.ts";
import { cannot, Refusal, requireInteger } from "../../engine/util/refusal.ts";
import type { GmCommand } from "../battle/adapter.ts";
import { actorsIn, combatAt } from "../battle/combats.ts";
import { tie, untiedFor } from "../battle/link-tokens.ts";
import { MAX_COPIES } from "../battle/roster.ts";
import { allTokens } from "../battle/tokens.ts";
import type { GameDefinition } from "../games/definition.ts";
import { ROLES } from "../games/roster.ts";
import { actorAt, findActor, findItem, unsavedActor } from "../helpers/boundary.ts";
import { type BattleLocation, enlistMissing, enlistRecruit } from "./enlist.ts";
import { give } from "./give-item.ts";
import { placeCombatants } from "./place-tokens.ts";

type Given = Record<string, unknown>;

function locationIn({ battle, scene }: Given): BattleLocation {
  const combat = combatAt(battle);
  if (!combat) throw cannot("noBattle");
  return { combat, scene: game.scenes.get(looseText(scene)) };
}

/** A GM's change to a battle. It answers with the UUIDs of the documents that it gives. */
const settingUp =
  (work: (where: BattleLocation, given: Given) => Promise<{ uuid: string }[]>): GmCommand =>
  async (data, sender) => {
    requireGm({ gm: sender.isGM });
    const given = looseFields(data);
    return JSON.stringify((await work(locationIn(given), given)).map(({ uuid }) => uuid));
  };

const tieToken: GmCommand = async (data, sender) => {
  const given = looseFields(data);
  const { combat } = locationIn(given);
  const token = allTokens().find(({ uuid }) => uuid === given.token);
  if (!token?.actor?.testUserPermission(sender, "OWNER")) throw new Refusal("MH.Table.NotYours");
  if (!game.user.isGM) throw new Refusal("MH.Table.NeedsGm");
  const combatant = untiedFor(combat, token);
  await tie(combat, combatant ? [[combatant, token]] : []);
  return "";
};

export const sharedCommands = (definition: GameDefinition): Record<string, GmCommand> => ({
  tieToken,

  /** For the self-check. */
  whoAsks: (_data, sender) => Promise.resolve(sender.id ?? ""),

  enlistParty: settingUp((where, { actors }) =>
    enlistMissing(
      where,
      looseIds(actors).flatMap((id) => actorAt(id) ?? []),
    ),
  ),

  recruit: settingUp(async (where, { actor: uuid, unsaved, count, fresh, role }) => {
    const actor = unsaved ? unsavedActor(looseFields(unsaved)) : await findActor(looseText(uuid));
    if (!actor || !isOneOf(ROLES, role)) throw cannot("notActor");
    return enlistRecruit(definition, where, {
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
