import type { SharedChoice } from "../../../engine/choice.ts";
import type { BoardView } from "../../../foundry/applications/board/board.ts";
import { SidesBoard } from "../../../foundry/applications/board/sides-board.ts";
import { type Buttons, joined } from "../../../foundry/applications/buttons.ts";
import { clickActions } from "../../../foundry/applications/frame.ts";
import type { Button } from "../../../foundry/games/card-view.ts";
import type { WindowOptions } from "../../../foundry/helpers/app-types.ts";
import { actorAt } from "../../../foundry/helpers/boundary.ts";
import { endScene, wreckScenery } from "../actions/headmistress.ts";
import { useMove } from "../actions/moves.ts";
import { chanceText, effectText, moveName } from "../actions/words.ts";
import { asAvenger } from "../data/avenger.ts";
import type { Avenger } from "../rules/avenger.ts";
import { abilityOf, planOf } from "../rules/battle/moves.ts";
import type { BattleState } from "../rules/battle/state.ts";
import type { CatgirlChoice } from "../rules/choices.ts";
import { type Condition, conditionsOf } from "./facts.ts";
import { word } from "../word.ts";

/** A brawl with no map. A move's dialog has its target and its odds. */
export class CatgirlBoard extends SidesBoard<BattleState, CatgirlChoice> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "MH.Catgirl.Board.Title" },
    actions: clickActions({ endScene, wreckScenery }),
  };

  protected override readonly phrases = "MH.Catgirl.Board";

  protected override conditionsOf(avenger: Avenger, { realistic }: BattleState): Condition[] {
    return conditionsOf(avenger, realistic);
  }

  protected override buttonsOf(buttons: Buttons<BattleState, CatgirlChoice>, user: Avenger): Button[] {
    return buttons.shown(
      { kind: "action", by: user.id },
      {
        use({ item, targets }) {
          const plan = !targets.length && planOf(buttons.state, user, abilityOf(user, item));
          return plan && { label: moveName(plan.move), detail: joined(chanceText(plan), effectText(plan)) };
        },
      },
    );
  }

  protected override boardView(buttons: Buttons<BattleState, CatgirlChoice>): BoardView {
    const tools = [
      { action: "wreckScenery", label: word("Scenery"), icon: "fa-burst" },
      { action: "endScene", label: word("EndScene"), icon: "fa-clapperboard" },
    ];
    return {
      ...super.boardView(buttons),
      tools: buttons.gm ? { text: word("Card.Declare.title"), buttons: tools } : undefined,
    };
  }

  override choose(choice: CatgirlChoice | SharedChoice): Promise<unknown> {
    return choice.kind === "use"
      ? useMove(asAvenger(actorAt(choice.by)), choice.item, { dialog: true })
      : this.send(choice);
  }
}
