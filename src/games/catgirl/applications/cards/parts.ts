import type { Words } from "../../../../engine/util/refusal.ts";
import { joined } from "../../../../foundry/applications/buttons.ts";
import type { CardContext } from "../../../../foundry/applications/chat/card-context.ts";
import { checkView } from "../../../../foundry/dice/check-roll.ts";
import type { Block } from "../../../../foundry/games/card-view.ts";
import { labelText } from "../../../../foundry/helpers/text.ts";
import { checkNotes } from "../../actions/words.ts";
import type { BattleState } from "../../rules/battle/state.ts";
import type { RolledCheck } from "../../rules/checks.ts";
import type { CatgirlChoice } from "../../rules/choices.ts";
import { word } from "../../word.ts";

export const say = (key: string, words: Words = {}): string => word(`Card.${key}`, words);

export type CatgirlCard = CardContext<BattleState, CatgirlChoice>;

export function rolledCheckView(
  rolled: RolledCheck,
  declared?: boolean,
): NonNullable<Block["roll"]> & { caption: string } {
  const { plan, target, under, faces } = rolled;
  const view = checkView(
    { game: "", title: {}, name: "", plan, declared, goal: { kind: "target", target, under } },
    faces,
  );
  return {
    ...view,
    chance: declared === undefined ? view.chance : undefined,
    caption: joined(...checkNotes(rolled).map(labelText), view.subtitle),
  };
}
