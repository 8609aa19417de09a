/** All that the selected fighter can do now, so that a turn needs no other window. */
import type { SharedChoice } from "../../../../engine/choice.ts";
import { hasTurn, membersOf, roundOf } from "../../../../engine/state.ts";
import type { BoardView } from "../../../../foundry/applications/board/board.ts";
import { group, joined, type Labels } from "../../../../foundry/applications/buttons.ts";
import { type ButtonGroup, type Button, packChoice } from "../../../../foundry/games/card-view.ts";
import { t } from "../../../../foundry/helpers/text.ts";
import { owesCharaloss } from "../../rules/battle/aftermath.ts";
import { isSpent, moveOf } from "../../rules/battle/costs.ts";
import { canAct, type Fighter, sideOf } from "../../rules/battle/fighter.ts";
import type { BattleState, Trap } from "../../rules/battle/state.ts";
import type { User } from "../../rules/battle/targets.ts";
import type { CrisisChoice } from "../../rules/choices.ts";
import { actGroups, type CrisisButtons, defeatGroups, moveDetail } from "../buttons.ts";
import { fleeLabel } from "../cards/round-card.ts";
import { probeLabel } from "../cards/special-cards.ts";
import { effectTexts } from "../item-facts.ts";
import { areaName, word } from "./field-view.ts";
import { callLabel } from "../cards/moment-cards.ts";

/** A move's target is chosen on the field afterwards. */
function labelsFor(state: BattleState, fighter: Fighter): Labels<CrisisChoice | SharedChoice> {
  return {
    use({ item, targets }) {
      const move = moveOf(fighter, item);
      const reach = move.reach === "melee" && t("MH.Crisis.Reach.melee");
      const many = ["row", "enemies", "friends"].includes(move.target) && t(`MH.Crisis.Target.${move.target}`);
      return !targets.length && { label: move.name, detail: joined(moveDetail(fighter, move), many, reach) };
    },
    move: ({ to: row, lane }) => ({
      label: word("Move"),
      detail: areaName(state, { side: sideOf(fighter), row, lane }),
    }),
    shake: ({ status }) => ({ label: word("Shake"), detail: t(`MH.Crisis.Status.${status}`) }),
    wait: () => ({ label: word("Wait"), detail: word("WaitDetail") }),
    other: () => ({ label: word("Other"), detail: word("OtherDetail") }),
    flee: () => fleeLabel(state, fighter),
    probe: (choice) => probeLabel(state, choice),
    callBack: (choice) => callLabel(state, choice),
  };
}

/** One button stands for the finisher at every foe. With several, its target is chosen on the field. */
function finisherButtons(buttons: CrisisButtons, by: string): Button[] {
  const label = { label: t("MH.Crisis.Card.Finisher"), detail: t("MH.Crisis.Card.FinisherDetail") };
  const [first, ...others] = buttons.shown({ kind: "full", by }, { finisher: () => label });
  if (!first) return [];
  return [others.length && !first.blocked ? { ...first, choice: packChoice({ kind: "finisher", by }) } : first];
}

function fighterGroups(buttons: CrisisButtons, fighter: Fighter): ButtonGroup[] {
  const { state, gm } = buttons;
  const by = fighter.id;
  const labels = labelsFor(state, fighter);
  if (roundOf(state) === 0) return group(buttons.shown({ kind: "place", by }, labels), word("TakePlace"));
  const rescue = membersOf(state)
    // An owed charaloss roll is among what the board is waiting for.
    .filter((each) => !owesCharaloss(each) && (each === fighter || (!gm && sideOf(each) === sideOf(fighter))))
    .flatMap((each) =>
      defeatGroups(buttons, each).map((found) => ({ ...found, label: each === fighter ? undefined : each.name })),
    );
  if (!canAct(fighter)) return [...rescue, ...actGroups(buttons, fighter)];
  const action = (kind: "full" | "half"): ButtonGroup[] =>
    group(
      [...buttons.shown({ kind, by }, labels), ...(kind === "full" ? finisherButtons(buttons, by) : [])],
      word(`Action.${kind}.${isSpent(state, fighter, kind) ? "spent" : "ready"}`),
    ).map((each) => ({ ...each, usual: true }));
  return [
    ...rescue,
    ...group(buttons.allowed({ kind: "expose", by }, labels), t("MH.Crisis.Special.weakPoint")),
    ...group(buttons.allowed({ kind: "start", by }, labels), t("MH.Crisis.Timing.start")),
    // Out of turn a player needs the room for the field. A GM keeps the buttons, since she may overrule the order.
    ...(gm || hasTurn(state, fighter) ? [...action("full"), ...action("half")] : []),
    ...actGroups(buttons, fighter),
  ];
}

function trapGroups(buttons: CrisisButtons, { id: by, move }: Trap): ButtonGroup[] {
  const detail = joined(t(`MH.Crisis.Target.${move.target}`), ...effectTexts(move));
  const all = buttons.shown(
    { kind: "trap", by },
    {
      trigger: () => ({ label: t("MH.Crisis.Trap.Trigger"), detail, main: true }),
      reveal: ({ revealed }) => ({ label: word(revealed ? "Reveal" : "Hide") }),
    },
  );
  return group(all, t("TYPES.Actor.trap"));
}

export function barView(buttons: CrisisButtons, user: User): BoardView["bar"] {
  const groups = user.kind === "trap" ? trapGroups(buttons, user) : fighterGroups(buttons, user);
  return { id: user.id, name: user.name, groups };
}
