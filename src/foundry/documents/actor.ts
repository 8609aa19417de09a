import { looseText } from "../../engine/util/loose.ts";
import { afterPendingStep, isStamped } from "../battle/step-log.ts";
import { mayCreate } from "../data/data-version.ts";
import { mayEdit } from "../data/model.ts";
import { LOWEST, storedPool, storedValue } from "../data/pools.ts";
import type { CheckOptions, Posted } from "../games/options.ts";
import { actionsFor, gameOfType, typeDefinition, typesOn } from "../games/registry.ts";
import { redrawSheet, update, withTypes } from "../helpers/boundary.ts";
import { attempt } from "../helpers/text.ts";

export class HeroinesActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = typeDefinition(data.type)?.img;
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  static override createDialog: typeof Actor.createDialog = (data, creation, options) =>
    super.createDialog(
      data,
      creation,
      withTypes(options, (given) => typesOn(given ?? this.TYPES)),
    );

  protected override async _preCreate(
    ...request: Parameters<Actor<SubType>["_preCreate"]>
  ): Promise<boolean | undefined> {
    return (await mayCreate()) && (await super._preCreate(...request)) !== false ? undefined : false;
  }

  protected override async _preUpdate(
    ...request: Parameters<Actor<SubType>["_preUpdate"]>
  ): Promise<boolean | undefined> {
    if (!isStamped(request[0])) {
      await afterPendingStep(this.uuid);
      if (!(await mayEdit(this, request[0]))) {
        // Her sheet would go on showing, and sending, what was refused.
        redrawSheet(this);
        return false;
      }
    }
    return (await super._preUpdate(...request)) === false ? false : undefined;
  }

  /** Foundry gives the live `system`, which must not be added to. It is the prototype here, so that its getters still answer. */
  override getRollData(): Record<string, unknown> {
    const system = super.getRollData();
    return { __proto__: system, ...system, ...gameOfType(this.type)?.rollData?.(this) };
  }

  /** Foundry would stop a bar at 0. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    await afterPendingStep(this.uuid);
    if (!isBar || typeDefinition(this.type)?.floors?.[attribute] === undefined)
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const max = Number(foundry.utils.getProperty(this, `system.${attribute}.max`));
    const wanted = Math.round(isDelta ? storedValue(this, attribute, max, LOWEST) + value : value);
    const changes = { [`system.${attribute}.value`]: storedPool(wanted, max, LOWEST) };
    const hooks: { call(name: string, ...parameters: unknown[]): boolean } = Hooks;
    if (hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, changes, this))
      await update(this, changes);
    return this;
  }

  /** Resolves to the card, or to `null` when the roll was cancelled or refused. */
  rollCheck(stat?: string | null, options?: CheckOptions | null): Posted {
    return attempt(async () => (await actionsFor(this)).rollCheck(this, looseText(stat), options ?? {}));
  }
}
