/** All that the selected character can do now, with its odds, so that a turn needs no other window. */
import type { ChoiceOf } from "../../../../engine/choice.ts";
import { findFighter, hasTurn, inBattle, roundOf } from "../../../../engine/state.ts";
import { findById } from "../../../../engine/util/memo.ts";
import type { BoardView } from "../../../../foundry/applications/board/board.ts";
import { type ButtonLabel, type Buttons, group, type Labeller } from "../../../../foundry/applications/buttons.ts";
import type { Button } from "../../../../foundry/games/card-view.ts";
import { moveName } from "../../actions/moves.ts";
import { oddsAgainstEach, planOdds, priceText } from "../../actions/odds.ts";
import { hasAction, isHolding, losesAction } from "../../rules/battle/costs.ts";
import { canAct, type Fighter } from "../../rules/battle/fighter.ts";
import { isHostile } from "../../rules/battle/records.ts";
import type { BattleState } from "../../rules/battle/state.ts";
import { takesMany, targetsOf } from "../../rules/battle/targets.ts";
import { planOf } from "../../rules/battle/use.ts";
import type { GardenChoice } from "../../rules/choices.ts";
import { costText } from "../words.ts";
import { word } from "../../word.ts";

export type GardenButtons = Buttons<BattleState, GardenChoice>;

export const onBoard = (key: string, words = {}): string => word(`Board.${key}`, words);

type Use = ChoiceOf<GardenChoice, "use">;

const ATTACKS = ["strike", "beam", "bind", "barrage"];

const effectOf = (fighter: Fighter, { item }: Use): string => findById(fighter.powers, item)?.effect ?? "strike";

function useLabel(state: BattleState, fighter: Fighter, { item, targets: [id = ""] }: Use): ButtonLabel | undefined {
  const power = findById(fighter.powers, item);
  const plan = planOf(state, fighter, power ?? null);
  if (!plan) return power && { label: power.name, detail: costText(power) };
  const { move, pool } = plan;
  const target = findFighter(state, id);
  const targets = takesMany(move) ? targetsOf(state, fighter, move, []) : target ? [target] : [];
  return {
    label: target && !isHostile(move) ? onBoard("For", { move: move.name, name: target.name }) : moveName(move),
    detail: priceText(pool?.total, move.cost),
    odds: planOdds(state, plan, targets),
    hint: move.effect === "barrage" ? oddsAgainstEach(state, plan, targets).join(". ") : undefined,
  };
}

function noteFor(state: BattleState, fighter: Fighter): string {
  if (!inBattle(state, fighter)) return "";
  if (!canAct(fighter)) return onBoard("Note.down");
  if (hasAction(state, fighter)) return "";
  if (isHolding(state, fighter)) return onBoard("Note.holding");
  if (!hasTurn(state, fighter)) return onBoard("Note.waiting");
  return onBoard(losesAction(state, fighter) || fighter.values.lost === roundOf(state) ? "Note.lost" : "Note.acted");
}

/** `marked` is the friend whom the user has clicked, and `target` the one whom her attacks are for. */
export function barView(
  buttons: GardenButtons,
  fighter: Fighter,
  marked: Fighter | undefined,
  target: Fighter | undefined,
): BoardView["bar"] {
  const { state, gm } = buttons;
  const { id, name, otherName, values } = fighter;
  const decision = { kind: "action", by: id };
  const uses =
    (wanted: (effect: string, aim?: Fighter) => boolean): Labeller<Use> =>
    (choice) =>
      wanted(effectOf(fighter, choice), findFighter(state, choice.targets[0] ?? "")) &&
      useLabel(state, fighter, choice);
  const plain = (key: string) => (): ButtonLabel => ({ label: onBoard(key), detail: onBoard(`${key}Detail`) });

  // Healing is offered for whoever is hurt, and Raising Heart for herself and for the friend whom she has marked.
  const helps = (effect: string, friend: Fighter): boolean =>
    friend.presence === "here" && (friend === marked || (effect === "heal" && friend.values.hp < friend.maxHp));
  const attacks = (): Button[] =>
    buttons.shown(decision, { use: uses((effect, aim) => ATTACKS.includes(effect) && (!aim || aim === target)) });
  const others = (): Button[] => [
    ...buttons.shown(decision, {
      use: uses(
        (effect, aim) =>
          !ATTACKS.includes(effect) && effect !== "step" && (!aim || (effect !== "jump" && helps(effect, aim))),
      ),
      hold: plain("Hold"),
      other: plain("Other"),
    }),
    ...(hasAction(state, fighter) ? buttons.allowed({ kind: "turn", by: id }, plain("Pass")) : []),
  ];
  const moves = (): Button[] =>
    buttons.shown(decision, {
      move: ({ targets, direction }) =>
        !targets.length && { label: onBoard(`All.${direction}`), detail: onBoard("All.detail") },
      use: uses((effect, aim) => effect === "step" && !aim),
    });

  const change = buttons.allowed(decision, {
    transform: () => ({ label: word("Transform"), detail: otherName, main: true }),
  });
  const fights = inBattle(state, fighter) && canAct(fighter);
  // A GM keeps the buttons out of turn, since she may overrule the order.
  const acts = fights && (hasAction(state, fighter) || isHolding(state, fighter) || (gm && !hasTurn(state, fighter)));
  return {
    id,
    name,
    note: noteFor(state, fighter),
    groups: [
      ...group(change, onBoard("Human")),
      ...(acts
        ? [
            ...group(attacks(), onBoard("Against", { name: target?.name ?? "" })),
            ...group(others(), onBoard("Instead")),
          ]
        : []),
      ...(fights && hasTurn(state, fighter)
        ? group(moves(), onBoard(values.moved >= roundOf(state) ? "Moved" : "Move"))
        : []),
    ],
  };
}
