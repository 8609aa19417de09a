// The rules of a snowball fight. On her turn she throws, which takes a die from the target's HP, or gets 1 HP back.
import { createEngine } from "../../../src/engine/engine.ts";
import { attackEvent } from "../../../src/engine/events.ts";
import { namedFighters, newRecord } from "../../../src/engine/rule.ts";
import { fighterOf, hasTurn, membersOf, roundOf } from "../../../src/engine/state.ts";
import { turnStateOf, newcomersIn, rollInitiative, turnActions } from "../../../src/engine/turns.ts";
import { Refusal } from "../../../src/engine/util/refusal.ts";

const canAct = ({ values }) => values.hp > 0;
const sideOf = ({ side }) => side;

const admit = (context, newcomers) =>
  rollInitiative(context, turnStateOf(context.state).order, newcomers, 6, ({ side }) => side === "party");

function openRound(context, round) {
  const order = admit(context, newcomersIn(context.state));
  return { order, record: () => newRecord(context, "", { kind: "round", round, order }) };
}

/** One action a turn. `act` makes its changes. */
const action = (act) => (context, choice) => {
  const { state, ledger } = context;
  const her = fighterOf(state, choice.by);
  const ready = hasTurn(state, her) && her.values.acted !== roundOf(state);
  return {
    warning: ready ? undefined : new Refusal("MH.snowballs.NotNow"),
    run() {
      ledger.set(her, "acted", roundOf(state));
      act(context, her, namedFighters(context, choice.targets ?? []));
      return newRecord(context, her.id, { kind: choice.kind });
    },
  };
};

export const engine = createEngine({
  actions: {
    ...turnActions({ canAct, admit, openRound }),
    throw: action(({ ledger, events, roll }, her, [target]) =>
      events.push(attackEvent(her.id, target.id, -ledger.add(target, "hp", -roll(1, 6)[0]))),
    ),
    warmUp: action(({ ledger }, her) => ledger.add(her, "hp", 1)),
  },
  reactions: {},
  requestFields: {},
  choices: {
    action: (state, { by }) => [
      ...membersOf(state)
        .filter((each) => canAct(each) && each.side !== fighterOf(state, by).side)
        .map(({ id }) => ({ kind: "throw", by, targets: [id] })),
      { kind: "warmUp", by },
    ],
  },
  sideOf,
  canAct,
  limitsOf: ({ maxHp }) => [0, maxHp],
});
