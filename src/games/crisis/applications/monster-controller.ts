import { SourceFields } from "../../../foundry/applications/form-fields.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { serve } from "../actions/bonds.ts";
import { MAX_MONSTER_HP } from "../data/monster.ts";
import { usualNumbers } from "../rules/usual.ts";
import { MAX_LEVEL } from "../rules/vocabulary.ts";
import { CharacterController } from "./character-controller.ts";

export class MonsterController extends CharacterController {
  protected override async view(): Promise<object> {
    const { system } = this.character;
    const fields = new SourceFields(this.actor);
    const usable = await this.usability();
    const boss = "boss" in system && system.boss;
    const { level } = system.build;
    return {
      ...this.characterView(),
      subtitle: t(boss ? "MH.Crisis.Boss" : "TYPES.Actor.monster"),
      buildHint: t(`MH.Crisis.Usual.${boss ? "boss" : "monster"}`, { level, ...usualNumbers(level, boss) }),
      buildFields: [
        fields.number("level", "MH.Crisis.Level", 1, MAX_LEVEL),
        fields.number("hp.max", "MH.Crisis.Bonus.maxHp", 1, MAX_MONSTER_HP),
        fields.number("mp.max", "MH.Crisis.Bonus.maxMp"),
        fields.number("iv", "MH.Crisis.Bonus.iv"),
        this.recoveryField(),
        fields.checkbox("boss", "MH.Crisis.Boss"),
      ],
      attacks: await this.list({ id: "attacks", type: "weapon", extras: usable }),
      moves: await this.list({ id: "moves", type: "spell", extras: usable }),
    };
  }

  protected override relateTo(other: Actor.Implementation): Promise<void> {
    return serve(this.character, other);
  }
}
