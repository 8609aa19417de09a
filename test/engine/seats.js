// A game's state played with all its cards standing, as the GM or as one character's player.
import { readRequest } from "../../src/engine/choice-request.ts";
import { GM } from "../../src/engine/rule.ts";
import { momentIn } from "../../src/engine/state.ts";

export function seatsAt(engine, state) {
  const callerOf = ({ as, unseen }) => (as ? { ...GM, gm: false, controls: (id) => id === as, unseen } : GM);
  const choiceOf = ({ card, ...request }) => engine.fromRequest(readRequest({ ...request, card: card?.id }));
  const table = {
    /** How many new dice the latest step rolled. */
    rolled: 0,
    /** When `dice` run out, they show 1. */
    play({ dice = [], force, ...request }) {
      const faces = [...dice];
      table.rolled = 0;
      const roll = (count) => ((table.rolled += count), Array.from({ length: count }, () => faces.shift() ?? 1));
      return engine.apply(state, choiceOf(request), roll, callerOf(request), force).card;
    },
    why: (request) => engine.validate(state, choiceOf(request), callerOf(request))?.reason.key.split(".").at(-1),
    /** Gives the cards that went with it. */
    undo(card, as) {
      const before = [...state.cards];
      table.play({ kind: "undo", card, as, force: true });
      return before.filter((each) => each !== card && !state.cards.includes(each));
    },
    endTurn: (dice) => table.play({ kind: "endTurn", option: momentIn(state), dice }),
    awaited: () =>
      engine.pending(state).flatMap(({ kind, by, card, optional }) => (card && !optional ? `${kind} ${by}` : [])),
  };
  return table;
}
