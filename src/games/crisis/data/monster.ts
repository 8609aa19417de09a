import { flag, foeFields, group, optionalNumber, wholeNumber } from "../../../foundry/data/fields.ts";
import { prepareNewActor, SystemData } from "../../../foundry/data/model.ts";
import { HOSTILE_TOKEN } from "../../../foundry/data/token-settings.ts";
import { type Build, type Numbers, numbersOf } from "../rules/numbers.ts";
import { characterFields, fillPools, sharedBuild } from "./character.ts";
import { itemsOf } from "./items.ts";
import { entryOf } from "./read-entry.ts";

const MAX_MONSTER_HP = 9999;

const monsterSchema = () => ({
  ...characterFields(2),
  ...foeFields(),
  boss: flag(),
  hp: group({ value: optionalNumber(), max: wholeNumber(20, 1, MAX_MONSTER_HP) }),
  mp: group({ value: optionalNumber(), max: wholeNumber(4) }),
  iv: wholeNumber(4),
});

export class MonsterData extends SystemData<ReturnType<typeof monsterSchema>, Actor.Implementation> {
  static override defineSchema = monsterSchema;

  static readonly token = HOSTILE_TOKEN;

  declare build: Build;
  declare numbers: Numbers;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const shared = sharedBuild(this.parent, this);
    const attacks = itemsOf(this.parent, "weapon").flatMap((item) => entryOf(item).bonuses);
    this.build = {
      ...shared,
      base: { hp: this.hp.max, mp: this.mp.max, iv: this.iv },
      directValue: null,
      bonuses: [...attacks, ...shared.bonuses],
    };
    this.numbers = numbersOf(this.build);
    fillPools(this, this.numbers);
  }

  protected override prepareNew(given: object): void {
    prepareNewActor(this.parent, given, MonsterData.token);
  }
}

export type Monster = Actor.Implementation & { type: "monster"; system: MonsterData };
