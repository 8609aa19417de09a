import { isStowed } from "../games/registry.ts";

export class HeroinesEffect<SubType extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<SubType> {
  override get isSuppressed(): boolean {
    const { parent } = this;
    return super.isSuppressed || (parent?.documentName === "Item" && isStowed(parent));
  }
}
