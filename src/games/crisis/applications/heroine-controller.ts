import type { Actions } from "../../../foundry/applications/frame.ts";
import { update } from "../../../foundry/helpers/boundary.ts";
import { confirm, t } from "../../../foundry/helpers/text.ts";
import { toggleEquipped } from "../actions/belongings.ts";
import { addEmotion, feelToward, removeEmotion } from "../actions/bonds.ts";
import { career } from "../actions/career/commands.ts";
import { rollCharaloss } from "../actions/charaloss.ts";
import { rollSpCheck } from "../actions/checks.ts";
import { asHeroine } from "../data/actors.ts";
import type { Heroine } from "../data/heroine.ts";
import { isType } from "../data/items.ts";
import { EQUIPMENT } from "../rules/vocabulary.ts";
import { careerView } from "./career/career-view.ts";
import { openBuilder, openGrowth } from "./career/open.ts";
import { CharacterController } from "./character-controller.ts";
import { heroineView } from "./heroine-view.ts";
import { costText } from "./item-facts.ts";
import { transform } from "../actions/moves.ts";

export class HeroineController extends CharacterController {
  get #heroine(): Heroine {
    return asHeroine(this.actor);
  }

  protected override async view(): Promise<object> {
    const { equipment, actsUsed } = this.#heroine.system;
    const usable = await this.usability();
    const carried = (item: Item.Implementation): object => ({
      cost: costText(item),
      equippable: true,
      equipped: equipment.some((each) => each === item),
    });
    return {
      ...this.characterView(),
      ...heroineView(this.#heroine, this.recoveryField()),
      career: careerView(this.#heroine),
      shapes: true,
      transformLabel: t(`MH.Look.${this.#heroine.system.transformed ? "Revert" : "Transform"}`),
      transformed: this.#heroine.system.transformed,
      attacks: await this.list({
        id: "wielded",
        type: "weapon",
        items: equipment.filter((item) => isType(item, "weapon")),
        extras: usable,
      }),
      spells: await this.list({ id: "spells", type: "spell", extras: usable }),
      abilities: await this.list({ id: "abilities", type: "crisisAbility", extras: usable }),
      acts: await this.list({
        id: "acts",
        type: "crisisAct",
        extras: (item) => ({ ...usable(item), markable: true, used: actsUsed[item.id ?? ""] }),
      }),
      seals: await this.list({ id: "seals", type: "seal" }),
      specialties: await this.list({ id: "specialties", type: "specialty" }),
      equipment: await Promise.all(EQUIPMENT.map((type) => this.list({ id: type, type, extras: carried }))),
    };
  }

  protected override ownerActions(): Actions {
    const actor = this.#heroine;
    return {
      ...super.ownerActions(),
      transform: ({ to }) => transform(actor, { transformed: to === "heroine" }),
      rollSpCheck: () => rollSpCheck(actor, { dialog: true }),
      rollCharaloss: () => rollCharaloss(actor, { dialog: true }),
      toggleEquipped: (data) => toggleEquipped(actor, this.ownedItem(data)),
      toggleUsed: ({ item = "" }) => update(actor, { [`system.actsUsed.${item}`]: !actor.system.actsUsed[item] }),
      openBuilder: () => openBuilder(actor),
      openGrowth: () => openGrowth(actor),
      takeBackLevel: async ({ level = "" }) => {
        if (await confirm("MH.Crisis.Career.TakeBack", t("MH.Crisis.Career.TakeBackQuestion", { level })))
          await career("takeBackLevel", { actor: actor.uuid, level: Number(level) });
      },
      addEmotion: () => addEmotion(actor),
      removeEmotion: ({ emotion = "" }) => removeEmotion(actor, emotion),
    };
  }

  protected override async relateTo(other: Actor.Implementation): Promise<void> {
    await feelToward(this.#heroine, other);
    this.sheet.changeTab("heart", "primary");
  }
}
