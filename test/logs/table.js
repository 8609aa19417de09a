// Plays requests as the host's tab would, with no Foundry, and says what came of each.
import { createHash } from "node:crypto";
import * as catgirlStep from "../../src/catgirl/rules/scene/step.ts";
import * as catgirlWorld from "../../src/catgirl/rules/scene/world.ts";
import { seeded } from "../../src/core/odds/random.ts";
import { choiceOf } from "../../src/core/steps/choice.ts";
import { handOver, Ledger, netChanges } from "../../src/core/steps/ledger.ts";
import { requireRight } from "../../src/core/steps/step.ts";
import { momentAt } from "../../src/core/steps/turns.ts";
import { Refusal } from "../../src/core/values/refusal.ts";
import * as crisisSettle from "../../src/crisis/rules/battle/settle.ts";
import * as crisisStep from "../../src/crisis/rules/battle/step.ts";
import * as crisisUndo from "../../src/crisis/rules/battle/undoing.ts";
import * as crisisWorld from "../../src/crisis/rules/battle/world.ts";
import * as gardenSettle from "../../src/garden/rules/battle/settle.ts";
import * as gardenStep from "../../src/garden/rules/battle/step.ts";
import * as gardenWorld from "../../src/garden/rules/battle/world.ts";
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
    this.world = lineUps[game].setUp(seed, seeded(seed, 2));
    this.entities = this.rules.piecesOf(this.world);
  }

  /** `as` is the character whose player asks, or blank for the GM. With `offline`, no GM's tab runs the step. */
  step({ as = "", offline = false, force = false, ...request }) {
    const { rules, world } = this;
    const choice = choiceOf(request);
    const card = this.cards[Number(choice.card) - 1];
    const later = this.cards.slice(Number(choice.card)).filter(({ undone }) => !undone);
    const faces = [];
    const play = {
      world,
      ledger: new Ledger(this.entities, rules.limitsOf, card?.changes),
      gm: !as,
      controls: (id) => !as || id === as,
      writable: (id) => !offline || id === as,
      latest: !card || !later.some(({ record }) => record.by === card.record.by),
      roll: (count, sides) =>
        Array.from({ length: count }, () => faces[faces.push(1 + Math.floor(this.dice() * sides)) - 1]),
    };
    const moment = momentAt(this.entities.at(-1).values.clock);
    world.unanswered = this.cards.some(
      ({ undone, record }) =>
        !undone &&
        record.moment === moment &&
        !record.interrupter &&
        record.rows?.some(({ state }) => state === "open"),
    );
    try {
      if (choice.kind === "undo") {
        if (as && !(card.record.undoable && play.latest && as === card.record.by)) return { refused: "undo" };
        const bar = rules.undoBar(play, card.record);
        if (bar) return { refused: as ? "undo" : bar.key };
        for (const heir of later) {
          const split = handOver(play.ledger.record, heir.changes);
          [play.ledger.record, heir.changes] = [split.undone, split.later];
        }
        play.ledger.reverse();
        rules.settle(play);
        Object.assign(card, { undone: true, changes: [] });
      } else {
        requireRight(play, choice);
        const ruling = rules.rule(play, choice, card ? structuredClone(card.record) : null);
        if (ruling.objection && !(play.gm && force)) return { warned: ruling.objection.key };
        const record = structuredClone(ruling.run());
        const made = { record, changes: play.ledger.record };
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
      changes: netChanges(play.ledger.changes).map(({ who, key, by, to }) =>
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
