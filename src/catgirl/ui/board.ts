/** A brawl with no map. Foundry's tracker holds the order; this shows who is in it and what she can do. */
import { actorAt } from "../../core/foundry/boundary.ts";
import { templatePath } from "../../core/foundry/system.ts";
import { numeral, t } from "../../core/foundry/text.ts";
import { ChoiceOffers, group, joined } from "../../core/games/offers.ts";
import type { Choice } from "../../core/steps/choice.ts";
import { ask } from "../../core/table/asking.ts";
import { meansOf } from "../../core/table/card.ts";
import type { Battlefield } from "../../core/table/combats.ts";
import { targetedIds, toggleTarget } from "../../core/table/targets.ts";
import { BattleBoard, showBoard } from "../../core/ui/board/board.ts";
import { headView } from "../../core/ui/board/head-view.ts";
import type { Actions } from "../../core/ui/live-window.ts";
import { endScene, MUSTER, wreckScenery } from "../actions/headmistress.ts";
import { useMove } from "../actions/moves.ts";
import { chanceText, effectText, moveName, seesNumbers, word } from "../actions/words.ts";
import { asAvenger } from "../data/avenger.ts";
import { readPlay } from "../data/stage.ts";
import { type Avenger, sideOf } from "../rules/avenger.ts";
import { canAct } from "../rules/health.ts";
import { isMove, planOf, trickOf } from "../rules/scene/moves.ts";
import { obstacle } from "../rules/scene/step.ts";
import { brawlersOf, type Play } from "../rules/scene/world.ts";
import { CATGIRL } from "../rules/vocabulary.ts";
import { plightsOf } from "./facts.ts";

function barView({ world }: Play, offers: ChoiceOffers, user: Avenger): object {
  const buttons = [...user.tricks.filter((each) => isMove(each) && each.equipped), trickOf(user, "")].flatMap((trick) =>
    offers.shown({ kind: "use", by: user.id, item: trick.id }, { label: moveName(trick) }).map((button) => {
      const plan = planOf(world, user, trick);
      return { ...button, detail: joined(chanceText(plan), effectText(plan)) };
    }),
  );
  return { id: user.id, name: user.name, groups: group(buttons) };
}

class BrawlBoard extends BattleBoard {
  static override DEFAULT_OPTIONS = {
    classes: ["mh-catgirl"],
    position: { width: 760, height: 560 },
    window: { title: "MH.Catgirl.Board.Title" },
  };

  static override PARTS = { body: { template: templatePath("catgirl/board") } };

  protected readonly muster = MUSTER;

  protected readonly gestures = { toward: (): null => null, move: (): null => null };

  protected override abandon(): boolean {
    return false;
  }

  #panel({ world }: Play, avenger: Avenger): object {
    const {
      id,
      name,
      img,
      maxHp,
      values: { hp },
    } = avenger;
    const clock = world.brawl?.values.clock;
    const known = seesNumbers(avenger);
    return {
      id,
      name,
      img,
      out: !canAct(avenger),
      current: id === clock?.turn,
      marked: targetedIds().includes(id),
      initiative: clock?.order.find((each) => each.id === id)?.initiative,
      hp: known ? `${numeral(hp)} / ${maxHp}` : word(`Board.${hp === maxHp ? "unhurt" : hp > 0 ? "hurt" : "down"}`),
      width: hp <= 0 ? 0 : known ? (hp / maxHp) * 100 : hp === maxHp ? 100 : 50,
      plights: plightsOf(avenger, world.realistic).map(({ name, hint }) => ({ name, hint: known ? hint : "" })),
    };
  }

  protected override boardView(): Promise<object> {
    const battle = this.combat.uuid;
    const play = readPlay({ ids: [], battle }, meansOf(game.user));
    const { world, gm, controls } = play;
    if (!world.brawl) return Promise.resolve({});
    const { clock } = world.brawl.values;
    const offers = new ChoiceOffers((choice) => obstacle(play, choice, null));
    const members = brawlersOf(world).map((each) => ({
      ...each,
      side: sideOf(each),
      able: canAct(each),
      hers: controls(each.id),
    }));
    const seen = brawlersOf(world).filter(({ id, presence }) => presence !== "hidden" || controls(id));
    const hers = seen.filter(({ id }) => controls(id));
    const user =
      hers.find(({ id }) => id === clock.turn) ?? hers.find(({ id }) => targetedIds().includes(id)) ?? hers[0];
    const opening = { heading: t("MH.Catgirl.Board.Title"), status: word(`Board.Opening.${gm}`) };
    return Promise.resolve({
      ...headView({ battle, clock, members, offers, opening }),
      sides: ["party", "enemy"].map((side) => ({
        side,
        label: word(`Board.${side}`),
        panels: seen.filter((each) => sideOf(each) === side).map((each) => this.#panel(play, each)),
      })),
      bar: user && barView(play, offers, user),
    });
  }

  protected override async choose(choice: Partial<Choice>): Promise<void> {
    if (choice.kind !== "use") await ask(CATGIRL, choice);
    else await useMove(asAvenger(actorAt(choice.by ?? "")), choice.item ?? "", { dialog: true });
  }

  protected override actions(): Actions {
    return {
      ...super.actions(),
      endScene,
      wreckScenery,
      mark: ({ id = "" }) => toggleTarget(id, { only: true }),
    };
  }
}

export const openBoard = (combat: Battlefield | null): Promise<unknown> => showBoard(CATGIRL, BrawlBoard, combat);
