/** All that the selected fighter can do now, so that a turn needs no other window. */
import { headView } from "../../../../foundry/applications/board/head-view.ts";
import { group, joined } from "../../../../foundry/applications/buttons.ts";
import type { Button, ButtonGroup } from "../../../../foundry/games/card-view.ts";
import { t } from "../../../../foundry/helpers/text.ts";
import { hasTurn, isSpent } from "../../rules/battle/costs.ts";
import { canAct, type Fighter, sideOf, statusesOf } from "../../rules/battle/fighter.ts";
import { moveWarning } from "../../rules/battle/formation.ts";
import { type BattleContext, battleOf, membersOf, roundOf, type Trap } from "../../rules/battle/state.ts";
import type { User } from "../../rules/battle/targets.ts";
import type { Timing } from "../../rules/vocabulary.ts";
import { fleeButton } from "../cards/round-card.ts";
import { effectTexts } from "../item-facts.ts";
import { moveDetail, Offers } from "../offers.ts";
import { areaName, areasOf, word } from "./field-view.ts";

function moveButtons(offers: Offers, fighter: Fighter, timing: Timing): Button[] {
  return fighter.moves
    .filter((move) => move.timing === timing && !move.stowed)
    .flatMap((move) => {
      const reach = move.reach === "melee" ? t("MH.Crisis.Reach.melee") : "";
      return offers.shown(
        { kind: "use", by: fighter.id, item: move.id },
        { label: move.name, detail: joined(moveDetail(fighter, move), reach) },
      );
    });
}

function stepButtons(offers: Offers, fighter: Fighter): Button[] {
  const { state } = offers.context;
  const own = areasOf(state).filter(({ side }) => side === sideOf(fighter));
  const near = own.filter((area) => moveWarning(state, fighter, area)?.key !== "MH.Crisis.No.notAdjacent");
  return near.flatMap((area) =>
    offers.shown(
      { kind: "move", by: fighter.id, option: area.row, amount: area.lane },
      { label: word("Move"), detail: areaName(state, area) },
    ),
  );
}

function fighterGroups(offers: Offers, fighter: Fighter): ButtonGroup[] {
  const { state } = offers.context;
  const by = fighter.id;
  if (roundOf(state) === 0) return group(stepButtons(offers, fighter), word("TakePlace"));
  const fallen = membersOf(state).filter(
    (each) => each === fighter || (!offers.context.gm && sideOf(each) === sideOf(fighter)),
  );
  const rescue = fallen.flatMap((each) =>
    offers.defeat(each).map((found) => ({ ...found, label: each === fighter ? undefined : each.name })),
  );
  if (!canAct(fighter)) return [...rescue, ...offers.acts(fighter)];
  const start = [
    ...moveButtons(offers, fighter, "start").filter(({ blocked }) => !blocked),
    ...(sideOf(fighter) === "party" ? fleeButton(offers, fighter) : []),
  ];
  const full = [
    ...moveButtons(offers, fighter, "full"),
    ...offers.shown({ kind: "wait", by }, { label: word("Wait"), detail: word("WaitDetail") }),
    ...offers.shown({ kind: "other", by }, { label: word("Other"), detail: word("OtherDetail") }),
  ];
  const shakes = statusesOf(fighter).flatMap((option) =>
    offers.shown({ kind: "shake", by, option }, { label: word("Shake"), detail: t(`MH.Crisis.Status.${option}`) }),
  );
  const half = [...moveButtons(offers, fighter, "half"), ...shakes, ...stepButtons(offers, fighter)];
  // Out of turn a player needs the room for the field. A GM keeps the buttons, since she may overrule the order.
  const offTurn = !offers.context.gm && !hasTurn(state, fighter);
  const label = (action: "full" | "half"): string =>
    word(`Action.${action}.${isSpent(state, fighter, action) ? "spent" : "ready"}`);
  return [
    ...rescue,
    ...group(start, t("MH.Crisis.Timing.start")),
    ...(offTurn ? [] : [...group(full, label("full")), ...group(half, label("half"))]),
    ...offers.acts(fighter),
  ];
}

function trapGroups(offers: Offers, { id: by, move, values }: Trap): ButtonGroup[] {
  const hidden = values.state === "hidden";
  const detail = joined(t(`MH.Crisis.Target.${move.target}`), ...effectTexts(move));
  const buttons = [
    ...offers.shown({ kind: "trigger", by }, { label: t("MH.Crisis.Trap.Trigger"), detail, main: true }),
    ...offers.shown({ kind: "reveal", by, option: hidden ? "on" : "off" }, { label: word(hidden ? "Reveal" : "Hide") }),
  ];
  return group(buttons, t("TYPES.Actor.trap"));
}

export function barView(context: BattleContext, user: User): object {
  const offers = new Offers(context);
  return {
    id: user.id,
    name: user.name,
    groups: user.kind === "trap" ? trapGroups(offers, user) : fighterGroups(offers, user),
  };
}

export function clockView(context: BattleContext): object {
  const { id: battle, values } = battleOf(context.state);
  const members = membersOf(context.state).map((each) => ({
    ...each,
    side: sideOf(each),
    able: canAct(each),
    hers: context.controls(each.id),
  }));
  const opening = { heading: word("Formation"), status: word("FormationHint") };
  return headView({ battle, clock: values.clock, members, offers: new Offers(context), opening });
}
