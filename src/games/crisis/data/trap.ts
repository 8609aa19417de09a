import { choice, group, html, optionalNumber, text, wholeNumber } from "../../../foundry/data/fields.ts";
import { prepareNewActor, SystemData } from "../../../foundry/data/model.ts";
import { poolValue } from "../../../foundry/data/pools.ts";
import { HOSTILE_TOKEN } from "../../../foundry/data/token-settings.ts";
import { TRAP_KINDS, TRAP_STATES, TRAP_TARGETS } from "../rules/vocabulary.ts";
import { masterField } from "./character.ts";
import { effectsField } from "./item-fields.ts";

const trapSchema = () => ({
  identity: text(),
  /** The monster that set it. */
  master: masterField(),
  biography: html(),
  kind: choice(TRAP_KINDS, "single"),
  /** What sets it off, for the GM to judge. */
  cue: text(),
  target: choice(TRAP_TARGETS, "enemy"),
  effects: effectsField(),
  dp: group({ value: optionalNumber(), max: wholeNumber(14, 1) }),
  state: choice(TRAP_STATES, "hidden"),
  struck: wholeNumber(),
});

export class TrapData extends SystemData<ReturnType<typeof trapSchema>, Actor.Implementation> {
  static override defineSchema = trapSchema;

  static readonly token = { ...HOSTILE_TOKEN, bar1: { attribute: "dp" }, bar2: { attribute: null } };

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.dp.value = poolValue(this.dp);
  }

  protected override prepareNew(given: object): void {
    prepareNewActor(this.parent, given, TrapData.token);
  }
}

export type TrapActor = Actor.Implementation & { type: "trap"; system: TrapData };

export function isTrap(actor: Actor.Implementation | null | undefined): actor is TrapActor {
  return actor?.type === "trap";
}

export const UNSPRUNG = { dp: { value: null }, state: "hidden", struck: 0 };
