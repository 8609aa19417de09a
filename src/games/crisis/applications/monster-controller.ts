import { foeBuildFields, schemaFields } from "../../../foundry/applications/form-fields.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { serve } from "../actions/bonds.ts";
import { usualNumbers } from "../rules/usual.ts";
import { CharacterController } from "./character-controller.ts";

export class MonsterController extends CharacterController {
  protected override async view(): Promise<object> {
    const { system } = this.character;
    const field = schemaFields(this.actor, "MH.Crisis");
    const usable = await this.usability();
    const boss = "boss" in system && system.boss;
    const { level } = system.build;
    return {
      ...this.characterView(),
      subtitle: t(boss ? "MH.Crisis.Boss" : "TYPES.Actor.monster"),
      buildHint: t(`MH.Crisis.Usual.${boss ? "boss" : "monster"}`, { level, ...usualNumbers(level, boss) }),
      buildFields: [
        field("level", "Level"),
        field("hp.max", "Bonus.maxHp"),
        field("mp.max", "Bonus.maxMp"),
        field("iv", "Bonus.iv"),
        this.recoveryField(),
        ...foeBuildFields(this.actor),
        field("boss", "Boss"),
      ],
      attacks: await this.list({ id: "attacks", type: "weapon", extras: usable }),
      moves: await this.list({ id: "moves", type: "spell", extras: usable }),
    };
  }

  protected override relateTo(other: Actor.Implementation): Promise<void> {
    return serve(this.character, other);
  }
}
