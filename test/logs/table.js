// Plays requests as the host's tab would, with no Foundry, and says what came of each.
import { createHash } from "node:crypto";
import * as catgirlStep from "../../src/games/catgirl/rules/engine.ts";
import * as catgirlWorld from "../../src/games/catgirl/rules/battle/state.ts";
import { seeded } from "../../src/engine/odds/random.ts";
import { choiceOf } from "../../src/engine/choice.ts";
import { rebaseChanges, Ledger, netChanges } from "../../src/engine/ledger.ts";
import { requireRight } from "../../src/engine/step.ts";
import { momentAt } from "../../src/engine/turns.ts";
import { Refusal } from "../../src/engine/util/refusal.ts";
import * as crisisSettle from "../../src/games/crisis/rules/battle/settle.ts";
import * as crisisStep from "../../src/games/crisis/rules/engine.ts";
import * as crisisUndo from "../../src/games/crisis/rules/battle/undoing.ts";
import * as crisisWorld from "../../src/games/crisis/rules/battle/state.ts";
import * as gardenSettle from "../../src/games/garden/rules/battle/settle.ts";
import * as gardenStep from "../../src/games/garden/rules/engine.ts";
import * as gardenWorld from "../../src/games/garden/rules/battle/state.ts";
import * as lineUps from "./line-ups.js";

const RULES = {
  crisis: { ...crisisWorld, ...crisisStep, ...crisisSettle, ...crisisUndo },
  garden: { ...gardenWorld, ...gardenStep, ...gardenSettle },
  catgirl: { ...catgirlWorld, ...catgirlStep },
};

export const GAMES = Object.keys(RULES);
export const logPath = (game) => `test/logs/${game}.json.gz`;

const inKeyOrder = (_key, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
const digest = (value) => createHash("sha1").update(JSON.stringify(value, inKeyOrder)).digest("hex").slice(0, 6);

export class Table {
  cards = [];

  constructor(game, seed) {
    this.rules = RULES[game];
    this.dice = seeded(seed, 1);
    this.state = lineUps[game].setUp(seed, seeded(seed, 2));
    this.entities = this.rules.entitiesOf(this.state);
  }

  /** `as` is the character whose player asks, or blank for the GM. With `offline`, no GM's tab runs the step. */
  step({ as = "", offline = false, force = false, ...request }) {
    const { rules, state } = this;
    const choice = choiceOf(request);
    const card = this.cards[Number(choice.card) - 1];
    const later = this.cards.slice(Number(choice.card)).filter(({ undone }) => !undone);
    const faces = [];
    const context = {
      state,
      ledger: new Ledger(this.entities, rules.limitsOf, card?.changes),
      gm: !as,
      controls: (id) => !as || id === as,
      writable: (id) => !offline || id === as,
      latest: !card || !later.some(({ record }) => record.by === card.record.by),
      roll: (count, sides) =>
        Array.from({ length: count }, () => faces[faces.push(1 + Math.floor(this.dice() * sides)) - 1]),
    };
    const moment = momentAt(this.entities.at(-1).values.clock);
    state.unanswered = this.cards.some(
      ({ undone, record }) =>
        !undone &&
        record.moment === moment &&
        !record.interrupter &&
        record.rows?.some(({ state }) => state === "open"),
    );
    try {
      if (choice.kind === "undo") {
        if (as && !(card.record.undoable && context.latest && as === card.record.by)) return { refused: "undo" };
        const bar = rules.undoRefusal(context, card.record);
        if (bar) return { refused: as ? "undo" : bar.key };
        for (const laterCard of later) {
          const split = rebaseChanges(context.ledger.history, laterCard.changes);
          [context.ledger.history, laterCard.changes] = [split.undone, split.later];
        }
        context.ledger.reverse();
        rules.settle(context);
        Object.assign(card, { undone: true, changes: [] });
      } else {
        requireRight(context, choice);
        const ruling = rules.rule(context, choice, card ? structuredClone(card.record) : null);
        if (ruling.warning && !(context.gm && force)) return { warned: ruling.warning.key };
        const record = structuredClone(ruling.run());
        const made = { record, changes: context.ledger.history };
        if (card) Object.assign(card, made);
        else if (record) this.cards.push({ id: String(this.cards.length + 1), ...made });
      }
    } catch (error) {
      if (error instanceof Refusal) return { refused: error.key };
      throw error;
    }
    const cards = this.cards.filter(({ undone }) => !undone).map(({ record, changes }) => [record, changes]);
    return {
      faces: faces.join(" "),
      changes: netChanges(context.ledger.changes).map(({ who, key, by, to }) =>
        [who, key, by ?? (typeof to === "object" ? digest(to) : to)].join(" "),
      ),
      // The card that was played, and every card once an undo may have altered the later ones.
      state: digest([
        this.entities.map(({ values }) => values),
        choice.kind === "undo" ? cards : card ? [card.record, card.changes] : (cards.at(-1) ?? null),
      ]),
    };
  }
}
