import type { MaybeActor } from "../../battle/actors.ts";
import type { AwaitedRow } from "../../games/card-view.ts";
import { actorAt } from "../../helpers/boundary.ts";
import { t } from "../../helpers/text.ts";
import { group } from "../buttons.ts";

/** A GM owns everyone, but the players' characters are not hers to answer for while those players are here. */
export const isHers = (actor: MaybeActor): boolean =>
  game.user.isGM
    ? !actor || !game.users.some((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"))
    : actor?.isOwner === true;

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
    groups: game.user.isGM && !isHers(actorAt(row.by)) ? group(all, label, true) : groups,
  };
}
