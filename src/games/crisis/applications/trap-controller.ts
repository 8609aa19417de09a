import { SourceFields } from "../../../foundry/applications/form-fields.ts";
import type { Actions } from "../../../foundry/applications/frame.ts";
import { wantsDialog } from "../../../foundry/applications/roll-dialog/roll-dialog.ts";
import type { Resource } from "../../../foundry/applications/sheets/resource-field.ts";
import { SheetController } from "../../../foundry/applications/sheets/sheet-controller.ts";
import { storedPool } from "../../../foundry/data/pools.ts";
import { deletion, update } from "../../../foundry/helpers/boundary.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { serve, serveNobody } from "../actions/bonds.ts";
import { triggerTrap } from "../actions/moves.ts";
import { type TrapActor, UNSPRUNG } from "../data/trap.ts";
import { TRAP_KINDS, TRAP_TARGETS } from "../rules/vocabulary.ts";
import { effectsSection, NEW_ENTRIES } from "./effect-fields.ts";
import { effectText } from "./item-facts.ts";

export class TrapController extends SheetController {
  get #trap(): TrapActor {
    return this.actor as TrapActor;
  }

  protected override view(): object {
    const { kind, cue, target, effects, dp, state, master } = this.#trap.system;
    const fields = new SourceFields(this.actor);
    const value = dp.value ?? dp.max;
    const continuous = kind === "continuous";
    const details = [
      fields.select("kind", "MH.Crisis.Trap.Kind", TRAP_KINDS, "MH.Crisis.TrapKind"),
      fields.select("target", "MH.Crisis.Field.target", TRAP_TARGETS, "MH.Crisis.Target"),
      ...(continuous ? [fields.number("dp.max", "MH.Crisis.Trap.Dp", 1)] : []),
      { ...fields.text("cue", "MH.Crisis.Trap.Cue"), wide: true },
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
        ? [{ title: t("MH.Crisis.Section.details"), fields: details }, effectsSection(fields, effects)]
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
      addEntry: () => update(actor, { [`system.effects.${foundry.utils.randomID()}`]: NEW_ENTRIES.effects }),
      removeEntry: ({ path = "" }) => update(actor, { [`system.${path}`]: deletion() }),
    };
  }

  protected override relateTo(other: Actor.Implementation): Promise<void> {
    return serve(this.#trap, other);
  }
}
