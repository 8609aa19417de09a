/** Heroine Crisis's battles, as `core` runs and shows them. */
import { t } from "../../core/foundry/text.ts";
import type { TableDefinition } from "../../core/games/game.ts";
import { meansOf } from "../../core/table/card.ts";
import { type Battlefield } from "../../core/table/combats.ts";
import { MUSTER } from "../actions/muster.ts";
import { isCharacter, isOut } from "../data/cast.ts";
import { readPlay, rulebook } from "../data/stage.ts";
import { areaOf } from "../rules/battle/formation.ts";
import { membersOf } from "../rules/battle/world.ts";
import { awaitedOn } from "./board/awaiting.ts";
import { cardView, checkOffers } from "./cards/card-view.ts";

function trackerNote(actor: Actor.Implementation, { round, uuid }: Battlefield): string {
  if (!isCharacter(actor) || !round || isOut(actor)) return "";
  const { footing } = actor.system;
  const left = (["full", "half"] as const).filter((action) => footing.battle !== uuid || footing[action] < round);
  return t(`MH.Crisis.Board.Left.${left.length === 2 ? "both" : (left[0] ?? "none")}`);
}

/** The rows face one another as they do on the board. */
async function formation({ uuid }: Battlefield): Promise<string[][]> {
  const { world } = await readPlay({ ids: [], battle: uuid }, meansOf(game.user));
  const standing = membersOf(world).map((each) => ({ id: each.id, ...areaOf(world, each) }));
  return ["party back", "party front", "enemy front", "enemy back"].map((area) =>
    standing
      .filter(({ side, row }) => `${side} ${row}` === area)
      .sort((a, b) => a.lane - b.lane)
      .map(({ id }) => id),
  );
}

export const table: TableDefinition = {
  rulebook,
  cardView,
  checkOffers,
  formation,
  trackerNote,
  awaitedOn,
  openBoard: async (combat) => (await import("./board/board.ts")).openBoard(combat),
  muster: MUSTER,
  forecaster: async () => (await import("./forecaster.ts")).forecaster,
};
