import { MAX_FOE_LEVEL } from "../../../engine/foes.ts";
import { looseFields } from "../../../engine/util/loose.ts";
import { recordOf } from "../../../engine/util/records.ts";
import { plainName } from "../../../engine/util/typed-input.ts";
import type { MaybeActor } from "../../../foundry/battle/actors.ts";
import {
  choice,
  flag,
  foeFields,
  group,
  html,
  keyed,
  optionalNumber,
  text,
  wholeNumber,
  lookFields,
} from "../../../foundry/data/fields.ts";
import { alters, prepareNewActor, SystemData } from "../../../foundry/data/model.ts";
import { LOWEST, poolValue } from "../../../foundry/data/pools.ts";
import { FRIENDLY_TOKEN, HOSTILE_TOKEN } from "../../../foundry/data/token-settings.ts";
import { amend, type Changes } from "../../../foundry/helpers/boundary.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { MARKS } from "../rules/avenger.ts";
import { no } from "../rules/battle/state.ts";
import { isDead } from "../rules/health.ts";
import { type Kind, KINDS, MAX_HP, MAX_RATING, SAVE_ORDERS } from "../rules/vocabulary.ts";
import { abilitiesOf } from "./abilities.ts";

/** House: those that the ready avengers have, and the adventure asks for. */
export const USUAL_CHARACTERISTICS = ["wits", "nerve"] as const;
const USUAL_RATING = 5;

const avengerSchema = () => ({
  identity: text(),
  biography: html(),
  kind: choice(KINDS, "catgirl"),
  bod: wholeNumber(6, 0, MAX_RATING),
  characteristics: keyed(group({ name: text(), rating: wholeNumber(USUAL_RATING, 0, MAX_RATING) })),
  hp: group({ value: optionalNumber(LOWEST), max: wholeNumber(9, 1, MAX_HP) }),
  realDamage: wholeNumber(0, 0, 2 * MAX_HP),
  marks: group(recordOf(MARKS, () => flag())),
  acted: text(),
  ...foeFields(),
  ...lookFields(),
  level: wholeNumber(1, 1, MAX_FOE_LEVEL),
  orders: group({ saves: choice(SAVE_ORDERS, "automatic") }),
});

const BARS = { bar1: { attribute: "hp" }, bar2: { attribute: null } };

export class AvengerData extends SystemData<ReturnType<typeof avengerSchema>, Actor.Implementation> {
  static override defineSchema = avengerSchema;

  /** Extras come in crowds. A rival is one person, whose HP players do not see. */
  static tokenFor({ kind }: { kind: Kind }): object {
    if (kind === "catgirl" || kind === "catboy") return { ...FRIENDLY_TOKEN, ...BARS };
    return {
      ...HOSTILE_TOKEN,
      ...BARS,
      actorLink: kind === "bunnygirl",
      ...(kind === "bystander" && { disposition: 0 }),
    };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    // An effect may have left a number fractional, or out of range.
    this.bod = Math.max(0, Math.round(this.bod));
    this.hp.max = Math.max(1, Math.round(this.hp.max));
    this.hp.value = poolValue(this.hp, LOWEST);
  }

  protected override prepareNew(given: object): void {
    prepareNewActor(this.parent, given, AvengerData.tokenFor(this));
    if (foundry.utils.getProperty(given, "system.characteristics")) return;
    const usual = recordOf(USUAL_CHARACTERISTICS, (id) => ({
      name: t(`MH.Catgirl.Usual.${id}`),
      rating: USUAL_RATING,
    }));
    amend(this.parent, { "system.characteristics": usual });
  }

  /** Only the Headmistress brings back the dead. HP that is typed back heals real damage once the rest is gone. */
  override checkEdit(changes: Changes): void {
    const { parent: actor, kind, bod, hp, realDamage } = this;
    const altered = (...paths: string[]): boolean => paths.some((path) => alters(actor, changes, `system.${path}`));
    const dead = isDead({ kind, bod, maxHp: hp.max, values: { hp: hp.value ?? hp.max, real: realDamage } });
    if (dead && !game.user.isGM && altered("hp.value", "hp.max", "realDamage", "bod", "kind"))
      throw no("staysDead", { name: actor.name });
    if (!altered("hp.value") || altered("realDamage", "hp.max")) return;
    const lost = hp.max - Number(foundry.utils.getProperty(changes, "system.hp.value") ?? hp.max);
    if (lost < realDamage)
      Object.assign(changes, { system: { ...looseFields(changes.system), realDamage: Math.max(0, lost) } });
  }
}

export type AvengerActor = Actor.Implementation & { type: "avenger"; system: AvengerData };

export const isAvenger = (actor: MaybeActor): actor is AvengerActor => actor?.type === "avenger";

export function asAvenger(actor: MaybeActor): AvengerActor {
  if (!isAvenger(actor)) throw no("notAvenger", { name: actor?.name ?? "" });
  return actor;
}

export const isHero = (actor: MaybeActor): boolean =>
  isAvenger(actor) && ["catgirl", "catboy"].includes(actor.system.kind);

/** Each characteristic and talent by its name, in small letters and with nothing between the words. One whose name has no such letters goes by its slug. */
export function rollData(actor: Actor.Implementation): object {
  if (!isAvenger(actor)) return {};
  const rated = [
    ...abilitiesOf(actor).filter(({ type }) => type === "talent"),
    ...Object.entries(actor.system.characteristics).map(([slug, each]) => ({ ...each, slug })),
  ];
  const letters = (text: string): string => plainName(text).replace(/[^a-z0-9]/g, "");
  const named = rated.map(({ name, slug, rating }) => [letters(name) || letters(slug), Math.round(rating)] as const);
  return Object.fromEntries(named.filter(([name]) => name && !(name in actor.system)));
}
