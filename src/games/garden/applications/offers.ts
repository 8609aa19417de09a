import { ChoiceOffers } from "../../../foundry/applications/buttons.ts";
import { t } from "../../../foundry/helpers/text.ts";
import type { Fighter } from "../rules/battle/fighter.ts";
import type { GardenRecord } from "../rules/battle/records.ts";
import type { BattleContext } from "../rules/battle/state.ts";
import { validate } from "../rules/engine.ts";

export class Offers extends ChoiceOffers {
  readonly context: BattleContext;
  /** Those for whom this user may act. */
  readonly hers: Fighter[];

  constructor(context: BattleContext, record: GardenRecord | null = null) {
    super((choice) => validate(context, choice, record));
    this.context = context;
    this.hers = context.state.fighters.filter(({ id }) => context.controls(id));
  }

  /** Her name is added where the user has more than one character to choose from. */
  named({ name }: Fighter, text: string): string {
    return this.hers.length > 1 ? t("MH.Board.Named", { name, text }) : text;
  }
}
