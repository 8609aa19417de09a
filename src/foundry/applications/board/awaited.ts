import type { AwaitedRow } from "../../games/card-view.ts";
import { t } from "../../helpers/text.ts";
import { group } from "../buttons.ts";

export function awaitedView({ key, move, block, forPlayer }: AwaitedRow): object {
  const { title: name = "", waiting, tag, groups = [] } = block;
  const all = groups.flatMap(({ buttons }) => buttons);
  return {
    key,
    title: t("MH.Board.Awaited", { move, name }),
    tag,
    waiting,
    groups: game.user.isGM && forPlayer ? group(all, t("MH.Board.AnswerFor", { name }), true) : groups,
  };
}
