// Plays requests as the host's tab would, with no Foundry, and says what came of each.
import { createHash } from "node:crypto";
import { readRequest } from "../../src/engine/choice-request.ts";
import { Warning } from "../../src/engine/util/refusal.ts";
import { entitiesOf, netChanges } from "../../src/engine/ledger.ts";
import { seeded } from "../../src/engine/odds/random.ts";
import { Refusal } from "../../src/engine/util/refusal.ts";
import { engine as catgirl } from "../../src/games/catgirl/rules/engine.ts";
import { engine as crisis } from "../../src/games/crisis/rules/engine.ts";
import { engine as garden } from "../../src/games/garden/rules/engine.ts";
import * as lineUps from "./line-ups.js";

const ENGINES = { crisis, garden, catgirl };

export const GAMES = Object.keys(ENGINES);
export const logPath = (game) => `test/logs/${game}.json.gz`;

const inKeyOrder = (_key, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
const digest = (value) => createHash("sha1").update(JSON.stringify(value, inKeyOrder)).digest("hex").slice(0, 6);

export class Table {
  constructor(game, seed) {
    this.engine = ENGINES[game];
    this.dice = seeded(seed, 1);
    this.state = lineUps[game].setUp(seed, seeded(seed, 2));
    this.entities = entitiesOf(this.state);
  }

  /** `as` is the character whose player asks, or blank for the GM. With `offline`, no GM's tab runs the step. */
  step({ as = "", offline = false, force = false, ...request }) {
    const { engine, state } = this;
    const caller = { gm: !as, controls: (id) => !as || id === as, writable: (id) => !offline || id === as };
    const faces = [];
    const roll = (count, sides) =>
      Array.from({ length: count }, () => faces[faces.push(1 + Math.floor(this.dice() * sides)) - 1]);
    const undoes = request.kind === "undo";
    // A button names the scene that it was drawn in.
    if (request.kind === "endScene") request.option = state.scenery[0].values.scene;
    try {
      const { card, changes } = engine.apply(state, engine.fromRequest(readRequest(request)), roll, caller, force);
      const stored = (each) => (each ? [each.record, each.history] : null);
      return {
        faces: faces.join(" "),
        changes: netChanges(changes).map(({ who, key, by, to }) =>
          [who, key, by ?? (typeof to === "object" ? digest(to) : to)].join(" "),
        ),
        // The card that was played, and every card once an undo may have altered the later ones.
        state: digest([
          this.entities.map(({ values }) => values),
          undoes ? state.cards.map(stored) : stored(card ?? state.cards.at(-1)),
        ]),
      };
    } catch (error) {
      if (error instanceof Warning) return { warned: error.key };
      // A player is never shown an Undo that would be refused.
      if (error instanceof Refusal) return { refused: undoes && as ? "undo" : error.key };
      throw error;
    }
  }
}
