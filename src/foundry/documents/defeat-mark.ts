/** Foundry's defeated mark, on the tokens of those whom the rules have put out of the fight. */
import { tokensOf } from "../battle/tokens.ts";
import { gameOfType } from "../games/registry.ts";
import { createEmbedded } from "../helpers/boundary.ts";
import { DEFEAT_MARK, SHOW_ICON_ALWAYS } from "../helpers/statuses.ts";
import { systemPath } from "../helpers/system.ts";
import { t } from "../helpers/text.ts";

/** A mark that the GM has set in the tracker is hers, and is left alone. */
export function isMarkStale(actor: Actor.Implementation): boolean {
  const out = gameOfType(actor.type)?.isOut(actor) ?? false;
  if (actor.effects.has(DEFEAT_MARK)) return !out;
  return out && !actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED) && tokensOf(actor).length > 0;
}

export async function updateMark(actor: Actor.Implementation): Promise<void> {
  if (!isMarkStale(actor)) return;
  if (actor.effects.has(DEFEAT_MARK)) return void (await actor.deleteEmbeddedDocuments("ActiveEffect", [DEFEAT_MARK]));
  const mark = {
    _id: DEFEAT_MARK,
    name: t("MH.Table.Defeated"),
    img: systemPath("icons/core/defeated.svg"),
    statuses: [CONFIG.specialStatusEffects.DEFEATED],
    showIcon: SHOW_ICON_ALWAYS,
    flags: { core: { overlay: true } },
  };
  await createEmbedded(actor, "ActiveEffect", [mark], { keepId: true });
}
