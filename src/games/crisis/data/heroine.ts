import { sum } from "../../../engine/util/lines.ts";
import { looseFields } from "../../../engine/util/loose.ts";
import { recordOf } from "../../../engine/util/records.ts";
import { Refusal } from "../../../engine/util/refusal.ts";
import {
  choice,
  derivedNumber,
  flag,
  group,
  keyed,
  list,
  optionalNumber,
  text,
  wholeNumber,
  shapeFields,
  lookFields,
} from "../../../foundry/data/fields.ts";
import { prepareNewActor, SystemData } from "../../../foundry/data/model.ts";
import { FRIENDLY_TOKEN } from "../../../foundry/data/token-settings.ts";
import type { Changes } from "../../../foundry/helpers/boundary.ts";
import { type ArmourPart, armourParts } from "../rules/armour.ts";
import type { Entry } from "../rules/career/entries.ts";
import { heroineBuild } from "../rules/career/profile.ts";
import { type Build, type Numbers, numbersOf } from "../rules/numbers.ts";
import {
  ALLEGIANCES,
  COVER_ORDERS,
  EMOTIONS,
  EQUIPMENT,
  FATES,
  HIT_ORDERS,
  MAX_RANK,
  PARTS,
  TRACKS,
} from "../rules/vocabulary.ts";
import { careerFields } from "./career-fields.ts";
import { characterFields, effectBonus, fillPools, sharedBuild, type SharedBuild } from "./character.ts";
import { type ItemOf, itemsOf } from "./items.ts";
import { entryOf } from "./read-entry.ts";
import { looseEmotion, sameEmotion } from "../rules/emotions.ts";

const heroineSchema = () => ({
  ...characterFields(0),
  ...careerFields(),
  allegiance: choice(ALLEGIANCES, "player"),
  experience: wholeNumber(),
  attributes: group({ physical: wholeNumber(5), magical: wholeNumber(5) }),
  hp: group({ value: optionalNumber(), max: derivedNumber() }),
  mp: group({ value: optionalNumber(), max: derivedNumber() }),
  iv: derivedNumber(),
  directValue: derivedNumber(),
  cp: group({ value: wholeNumber(), earned: wholeNumber() }),
  sp: group(recordOf(TRACKS, () => wholeNumber())),
  emotions: keyed(
    group({ kind: choice(EMOTIONS, "ideals"), name: text(), identity: text(), rank: wholeNumber(1, 1, MAX_RANK) }),
  ),
  fate: choice(FATES, "none"),
  defeats: wholeNumber(),
  ...shapeFields(true),
  ...lookFields(),
  orders: group({ hits: choice(HIT_ORDERS, "ask"), cover: choice(COVER_ORDERS, "always"), acts: flag() }),
  felledBy: group({ identity: text(), name: text(), masters: list(group({ identity: text(), name: text() })) }),
  // These two are keyed by item id and kept here, not on the items, so that a hit or an Act is a single write.
  apLost: keyed(group(recordOf(PARTS, () => wholeNumber()))),
  actsUsed: keyed(flag()),
});

export class HeroineData extends SystemData<ReturnType<typeof heroineSchema>, Actor.Implementation> {
  static override defineSchema = heroineSchema;

  static readonly token = FRIENDLY_TOKEN;

  declare build: Build;
  declare numbers: Numbers;
  /** Her numbers before any active effect or status. */
  declare plain: Numbers;

  get totalSp(): number {
    return sum(TRACKS.map((track) => this.sp[track]));
  }

  get actCount(): number {
    return Object.values(this.actsUsed).filter(Boolean).length;
  }

  /** The armour that she wears. Any other set is a spare. */
  get armour(): ItemOf<"armour"> | undefined {
    return itemsOf(this.parent, "armour").find((item) => item.system.equipped);
  }

  get parts(): ArmourPart[] {
    const { armour } = this;
    return armour ? armourParts(armour.system.parts, this.apLost[armour.id ?? ""]) : [];
  }

  get equipment(): ItemOf<(typeof EQUIPMENT)[number]>[] {
    const { armour } = this;
    return itemsOf(this.parent, ...EQUIPMENT).filter((item) =>
      item.type === "armour" ? item === armour : item.system.equipped,
    );
  }

  /** All that she has, except equipment that is stowed. */
  get entries(): Entry[] {
    const learnt = itemsOf(this.parent, "specialty", "spell", "crisisAbility", "crisisAct", "seal");
    return [...this.equipment, ...learnt].map((item) => entryOf(item));
  }

  /** To be compared with her Physical Attribute. */
  get load(): number {
    return sum(this.equipment.map((item) => item.system.cost));
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    // Effects act on these as they would be without any, so that Override and Multiply work as well as Add.
    const { maxHp, maxMp, iv, directValue } = (this.plain = numbersOf(
      buildOf(this, { level: this.level, stats: this.stats, bonuses: [], statuses: [] }),
    ));
    this.hp.max = maxHp.total;
    this.mp.max = maxMp.total;
    this.iv = iv.total;
    this.directValue = directValue.total;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const { plain } = this;
    const shared = sharedBuild(this.parent, this);
    const bonuses = [
      ...shared.bonuses,
      effectBonus("maxHp", this.hp.max - plain.maxHp.total),
      effectBonus("maxMp", this.mp.max - plain.maxMp.total),
      effectBonus("iv", this.iv - plain.iv.total),
      effectBonus("directValue", this.directValue - plain.directValue.total),
    ];
    this.build = buildOf(this, { ...shared, bonuses });
    this.numbers = numbersOf(this.build);
    fillPools(this, this.numbers);
    this.directValue = this.numbers.directValue.total;
  }

  /** An emotion that is entered twice would count twice in her charaloss roll. */
  override checkEdit(changes: Changes): void {
    const edits = looseFields(foundry.utils.getProperty(changes, "system.emotions"));
    const after = recordOf(Object.keys({ ...this.emotions, ...edits }), (key) =>
      looseEmotion({ ...this.emotions[key], ...looseFields(edits[key]) }),
    );
    for (const [key, emotion] of Object.entries(after)) {
      const before = this.emotions[key];
      const isRepeat = Object.values(after).some((other) => other !== emotion && sameEmotion(other, emotion));
      if (isRepeat && !(before && sameEmotion(before, emotion)))
        throw new Refusal("MH.Crisis.Refusal.SameEmotion", { actor: this.parent.name, name: emotion.name });
    }
  }

  protected override prepareNew(given: object): void {
    prepareNewActor(this.parent, given, HeroineData.token);
  }
}

// Not a private method: those do not exist yet when Foundry first prepares the data, inside the base constructor.
function buildOf(system: HeroineData, shared: SharedBuild): Build {
  const build = heroineBuild({ ...shared, attributes: system.attributes, entries: system.entries });
  return { ...build, statuses: shared.statuses, bonuses: [...build.bonuses, ...shared.bonuses] };
}

export type Heroine = Actor.Implementation & { type: "heroine"; system: HeroineData };

export function isHeroine(actor: Actor.Implementation | null | undefined): actor is Heroine {
  return actor?.type === "heroine";
}
