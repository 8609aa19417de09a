import { isStowed } from "../games/register.ts";

export class HeroinesEffect<SubType extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<SubType> {
  override get isSuppressed(): boolean {
    const parent: unknown = this.parent;
    return super.isSuppressed || (parent instanceof CONFIG.Item.documentClass && isStowed(parent));
  }
}
