import { schemaFields } from "../../../foundry/applications/form-fields.ts";
import type { Actions } from "../../../foundry/applications/frame.ts";
import { wantsDialog } from "../../../foundry/applications/roll-dialog/roll-dialog.ts";
import type { Resource } from "../../../foundry/applications/sheets/resource-field.ts";
import { addEntry } from "../../../foundry/applications/sheets/sheet-common.ts";
import { SheetController } from "../../../foundry/applications/sheets/sheet-controller.ts";
import { storedPool } from "../../../foundry/data/pools.ts";
import { update } from "../../../foundry/helpers/boundary.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { serve, serveNobody } from "../actions/bonds.ts";
import { triggerTrap } from "../actions/moves.ts";
import { type TrapActor, UNSPRUNG } from "../data/trap.ts";
import { effectsSection, NEW_ENTRIES } from "./effect-fields.ts";
import { effectText } from "./item-facts.ts";

export class TrapController extends SheetController {
  get #trap(): TrapActor {
    return this.actor as TrapActor;
  }

  protected override view(): object {
    const { kind, cue, target, effects, dp, state, master } = this.#trap.system;
    const field = schemaFields(this.actor, "MH.Crisis");
    const value = dp.value ?? dp.max;
    const continuous = kind === "continuous";
    const details = [
      field("kind", "Trap.Kind", "TrapKind"),
      field("target", "Field.target", "Target"),
      ...(continuous ? [field("dp.max", "Trap.Dp")] : []),
      { ...field("cue", "Trap.Cue"), wide: true },
    ];
    return {
      kind: t(`MH.Crisis.TrapKind.${kind}`),
      state: t(`MH.Crisis.TrapState.${state}`),
      rule: t(`MH.Crisis.Trap.Rule.${kind}`),
      sprung: state !== "hidden",
      cue,
      master: master.name,
      meter: continuous && {
        id: "dp",
        label: t("MH.Crisis.Trap.Dp"),
        value,
        max: dp.max,
        width: Math.round((value / dp.max) * 100),
        hint: t("MH.Crisis.Trap.Rule.continuous"),
      },
      facts: [t(`MH.Crisis.Target.${target}`), ...Object.values(effects).map((effect) => effectText(effect))],
      sections: this.editing
        ? [{ title: t("MH.Crisis.Section.details"), fields: details }, effectsSection(field, effects)]
        : [],
    };
  }

  protected override resource(): Resource {
    const { value, max } = this.#trap.system.dp;
    return { value: value ?? max, set: (dp) => update(this.actor, { "system.dp.value": storedPool(dp, max) }) };
  }

  protected override ownerActions(): Actions {
    const actor = this.#trap;
    return {
      ...super.ownerActions(),
      trigger: (_data, event) => triggerTrap(actor, { dialog: wantsDialog(event) }),
      reset: () => update(actor, { system: UNSPRUNG }),
      clearMaster: () => serveNobody(actor),
      addEntry: () => addEntry(actor, "effects", NEW_ENTRIES.effects),
    };
  }

  protected override relateTo(other: Actor.Implementation): Promise<void> {
    return serve(this.#trap, other);
  }
}
