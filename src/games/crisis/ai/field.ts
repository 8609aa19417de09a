/** A battle in the forecast, with what its tactics keep asking about it. */
import { type Bout, choose, type Told } from "../../../engine/simulation/battle-runner.ts";
import type { Fighter, Side } from "../rules/battle/fighter.ts";
import type { CrisisRecord } from "../rules/battle/records.ts";
import type { BattleEntity, BattleState } from "../rules/battle/state.ts";
import type { Option } from "./worth.ts";

export interface Field {
  bout: Bout<BattleState, BattleEntity, CrisisRecord>;
  sides: Record<Side, Fighter[]>;
  /** Those who have a move for an ally at each of these timings. */
  helpers: Record<Side, Record<"roll" | "defence" | "comeback", Fighter[]>>;
  /** Whether heroines use Crisis Acts. */
  acts: boolean;
  /** How each has fared, by id. */
  fates: Map<string, number>;
}

export type Card = Told<BattleEntity, CrisisRecord>;

export const canPay = ({ values }: Fighter, { pool, cost }: Option, kept = 0): boolean =>
  (pool === "mp" ? values.mp : values.cp) - kept >= cost;

export function answer(
  { bout }: Field,
  card: Card,
  kind: string,
  by: Fighter,
  row: number,
  item = "",
  option = "",
): void {
  bout.step(choose(kind, by.id, item, undefined, option, row), card);
}
