/** The parts of a card that are the same in more than one game. */
import type { Choice } from "../../../engine/choice.ts";
import type { Place } from "../../../engine/turn-state.ts";
import { type Block, packChoice, type StepView, TARGETED } from "../../games/card-view.ts";
import { t } from "../../helpers/text.ts";
import { type ChoiceOffers, group } from "../buttons.ts";

/** Offers targets for a roll that has none, or more of them. `choice.row` is how many it has. */
export function aimBlock(
  offers: ChoiceOffers,
  choice: Partial<Choice>,
  candidates: readonly { id: string; name: string }[],
  hers: boolean,
  unaimed = !choice.row,
): Block {
  const buttons = candidates
    .flatMap(({ id, name }) => offers.shown({ ...choice, targets: [id] }, { label: name }))
    .filter(({ blocked }) => game.user.isGM || !blocked);
  if (game.scenes.size && hers)
    buttons.push({ label: t("MH.Table.Targeted"), choice: packChoice({ ...choice, option: TARGETED }) });
  if (!unaimed) return { key: "aim", groups: group(buttons, t("MH.Table.AddTarget"), true) };
  return { key: "aim", waiting: t("MH.Table.Unaimed"), groups: group(buttons) };
}

export function orderView(round: number, order: readonly (Place & { name: string })[], texts: string[] = []): StepView {
  const lines = order.map(({ name, initiative }) => ({ label: name, value: String(initiative) }));
  return {
    title: t("MH.Board.Round", { round }),
    subtitle: t("MH.Table.Initiative"),
    blocks: [{ key: "order", roll: { dice: [], lines }, texts }],
  };
}
