/** A brawl with no map. Foundry's tracker holds the order; this shows who is in it and what she can do. */
import type { Choice } from "../../../engine/choice.ts";
import { BattleBoard, showBoard } from "../../../foundry/applications/board/board.ts";
import { headView } from "../../../foundry/applications/board/head-view.ts";
import { ChoiceOffers, group, joined } from "../../../foundry/applications/buttons.ts";
import type { Actions } from "../../../foundry/applications/frame.ts";
import { callerOf } from "../../../foundry/battle/card.ts";
import { targetedIds, toggleTarget } from "../../../foundry/battle/targets.ts";
import { actorAt } from "../../../foundry/helpers/boundary.ts";
import { templatePath } from "../../../foundry/helpers/system.ts";
import { numeral, t } from "../../../foundry/helpers/text.ts";
import { ask } from "../../../foundry/sockets/send.ts";
import { endScene, ROSTER, wreckScenery } from "../actions/headmistress.ts";
import { useMove } from "../actions/moves.ts";
import { chanceText, effectText, moveName, seesNumbers, word } from "../actions/words.ts";
import { readContext } from "../data/adapter.ts";
import { asAvenger } from "../data/avenger.ts";
import { type Avenger, sideOf } from "../rules/avenger.ts";
import { abilityOf, isMove, planOf } from "../rules/battle/moves.ts";
import { type BattleContext, membersOf } from "../rules/battle/state.ts";
import { validate } from "../rules/engine.ts";
import { canAct } from "../rules/health.ts";
import { CATGIRL } from "../rules/vocabulary.ts";
import { conditionsOf } from "./facts.ts";

function barView({ state }: BattleContext, offers: ChoiceOffers, user: Avenger): object {
  const buttons = [...user.abilities.filter((each) => isMove(each) && each.equipped), abilityOf(user, "")].flatMap(
    (ability) =>
      offers.shown({ kind: "use", by: user.id, item: ability.id }, { label: moveName(ability) }).map((button) => {
        const plan = planOf(state, user, ability);
        return { ...button, detail: joined(chanceText(plan), effectText(plan)) };
      }),
  );
  return { id: user.id, name: user.name, groups: group(buttons) };
}

class CatgirlBoard extends BattleBoard {
  static override DEFAULT_OPTIONS = {
    classes: ["mh-catgirl"],
    position: { width: 760, height: 560 },
    window: { title: "MH.Catgirl.Board.Title" },
  };

  static override PARTS = { body: { template: templatePath("catgirl/board") } };

  protected readonly roster = ROSTER;

  protected readonly gestures = { toward: (): null => null, move: (): null => null };

  protected override abandon(): boolean {
    return false;
  }

  #panel({ state }: BattleContext, avenger: Avenger): object {
    const {
      id,
      name,
      img,
      maxHp,
      values: { hp },
    } = avenger;
    const clock = state.battle?.values.clock;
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
      conditions: conditionsOf(avenger, state.realistic).map(({ name, hint }) => ({ name, hint: known ? hint : "" })),
    };
  }

  protected override boardView(): Promise<object> {
    const battle = this.combat.uuid;
    const context = readContext({ ids: [], battle }, callerOf(game.user));
    const { state, gm, controls } = context;
    if (!state.battle) return Promise.resolve({});
    const { clock } = state.battle.values;
    const offers = new ChoiceOffers((choice) => validate(context, choice, null));
    const members = membersOf(state).map((each) => ({
      ...each,
      side: sideOf(each),
      able: canAct(each),
      hers: controls(each.id),
    }));
    const seen = membersOf(state).filter(({ id, presence }) => presence !== "hidden" || controls(id));
    const hers = seen.filter(({ id }) => controls(id));
    const user =
      hers.find(({ id }) => id === clock.turn) ?? hers.find(({ id }) => targetedIds().includes(id)) ?? hers[0];
    const opening = { heading: t("MH.Catgirl.Board.Title"), status: word(`Board.Opening.${gm}`) };
    return Promise.resolve({
      ...headView({ battle, clock, members, offers, opening }),
      sides: ["party", "enemy"].map((side) => ({
        side,
        label: word(`Board.${side}`),
        panels: seen.filter((each) => sideOf(each) === side).map((each) => this.#panel(context, each)),
      })),
      bar: user && barView(context, offers, user),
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

export const openBoard = (combat: Combat.Implementation | null): Promise<unknown> =>
  showBoard(CATGIRL, CatgirlBoard, combat);
