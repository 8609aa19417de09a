import type { AwaitedRow } from "../../games/card-view.ts";
import { actorAt } from "../../helpers/boundary.ts";
import { t } from "../../helpers/text.ts";
import { group } from "../buttons.ts";

export const awaitedTitle = ({ move, block: { title: name } }: AwaitedRow): string =>
  name ? t("MH.Board.Awaited", { move, name }) : move;

export function awaitedView(row: AwaitedRow): object {
  const { waiting, tag, groups = [] } = row.block;
  const all = groups.flatMap(({ buttons }) => buttons);
  const label = t("MH.Board.AnswerFor", { name: actorAt(row.by)?.name ?? "" });
  return {
    key: row.key,
    title: awaitedTitle(row),
    tag,
    waiting,
    groups: game.user.isGM && row.forPlayer ? group(all, label, true) : groups,
  };
}
