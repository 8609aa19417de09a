import type { Data } from "../../server/protocol.ts";
import { CONFIG } from "../config.ts";
import type { Document } from "../documents/document.ts";
import { onlyOptions, strictClass } from "../strict.ts";
import { escapeHTML, getProperty } from "../utils.ts";
import { Die, parse, type Term, termFromData } from "./terms.ts";

export class Roll {
  readonly formula: string;
  readonly options: Data;
  terms: Term[];
  #total: number | undefined;

  constructor(formula: string, data: Data = {}, options: Data = {}) {
    // A name that the data lacks counts as 0, without a word.
    this.formula = formula.replace(/@([\w.-]+)/g, (_, path: string) => String(Number(getProperty(data, path) ?? 0)));
    this.options = options;
    this.terms = parse(this.formula);
  }

  /** Finds the class by its name, so one that a minifier renamed is lost. */
  static fromData(data: Data): Roll {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Class) throw new Error(`Unable to recreate ${String(data.class)} instance from provided data.`);
    const roll = new Class(String(data.formula), undefined, data.options as Data);
    roll.terms = (data.terms as Data[]).map(termFromData);
    roll.#total = data.total as number | undefined;
    return roll;
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  get total(): number | undefined {
    return this.#total;
  }

  evaluate(options: Data = {}): Promise<this> {
    onlyOptions("Roll#evaluate", options, ["allowInteractive"]);
    if (this.#total !== undefined) throw new Error("This roll has already been evaluated and is now immutable.");
    let [total, sign] = [0, 1];
    for (const term of this.terms) {
      if (term instanceof Die) term.evaluate();
      if ("operator" in term) sign = term.operator === "-" ? -1 : 1;
      else total += sign * (term instanceof Die ? term.total : term.number);
    }
    this.#total = total;
    return Promise.resolve(this);
  }

  /** Instance properties and roll data are lost. */
  toJSON(): Data {
    const { formula, options, terms, total } = this;
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated: total !== undefined };
  }

  render({ isPrivate = false } = {}): Promise<string> {
    const [formula, total] = isPrivate ? ["???", "?"] : [escapeHTML(this.formula), this.total];
    return Promise.resolve(
      `<div class="dice-roll"><div class="dice-formula">${formula}</div><h4 class="dice-total">${total}</h4></div>`,
    );
  }

  async toMessage(data: Data = {}, options: Data = {}): Promise<Document | undefined> {
    if (this.#total === undefined) await this.evaluate();
    return CONFIG.ChatMessage.documentClass.create(
      { content: String(this.total), ...data, rolls: [JSON.stringify(this)] },
      options,
    );
  }
}
strictClass(Roll);
