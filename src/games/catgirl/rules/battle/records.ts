/** What each kind of card remembers. Stored messages hold these shapes. */
import type { Choice } from "../../../../engine/choice.ts";
import type { D6Plan } from "../../../../engine/odds/d6-plan.ts";
import type { ActionRecord, Ruling } from "../../../../engine/step.ts";
import type { Place } from "../../../../engine/turn-state.ts";
import { momentAt } from "../../../../engine/turns.ts";
import type { Line } from "../../../../engine/util/lines.ts";
import type { State } from "../avenger.ts";
import { passed, type RolledCheck } from "../checks.ts";
import type { Source } from "../vocabulary.ts";
import type { BattleContext, BattleState, SceneLog } from "./state.ts";

export interface Move {
  use: "attack" | "whiteMagic" | "heal";
  /** Both are blank for a plain blow. */
  name: string;
  img: string;
  source: Source;
  save: boolean;
  area: boolean;
  /** Its damage or healing. Cartoon White Magic has none, and restores all. */
  amount: D6Plan | null;
}

export interface TargetRow {
  target: string;
  /** `open` waits for her save and `held` for the Headmistress. `void` is a row of a move that failed. */
  state: "open" | "held" | "landed" | "void";
  save: RolledCheck | null;
  saved: boolean;
  armour: Line[];
  real: boolean;
  /** Real damage from one player to another's character is the Headmistress's to allow. */
  grave: boolean;
  /** The damage or healing that the Headmistress has set instead. */
  override: number | null;
  left: { hp: number; state: State } | null;
  /** Her line of a table of mayhem, or 0. */
  line: number;
}

interface DatedRecord extends ActionRecord {
  scene: string;
  /** Whose turn it was. */
  moment: string;
  realistic: boolean;
}

export interface UseRecord extends DatedRecord {
  kind: "use";
  move: Move;
  hostile: boolean;
  /** A healing gadget may need none. */
  check: RolledCheck | null;
  /** The Headmistress's word, which counts above the dice. */
  ruled: boolean | null;
  /** The dice of the amount, once it has succeeded. */
  faces: number[] | null;
  rows: TargetRow[];
}

export interface SceneRecord extends DatedRecord, Pick<SceneLog, "minutes" | "rolls"> {
  kind: "endScene";
  /** Everyone who changed, or is still the worse for wear. */
  rows: { id: string; hp: number; state: State }[];
}

export type CatgirlRecord =
  | UseRecord
  | SceneRecord
  | (DatedRecord & { kind: "round"; round: number; order: Place[] })
  | (DatedRecord & { kind: "scenery"; line: number })
  | (DatedRecord & { kind: "declare" | "revive" });

export type Rule = (context: BattleContext, choice: Choice, record: CatgirlRecord | null) => Ruling<CatgirlRecord>;

export const momentIn = ({ battle }: BattleState): string => momentAt(battle?.values.clock);

export function newRecord({ state }: BattleContext, by: string): Omit<DatedRecord, "kind"> {
  const { battle, realistic } = state;
  return {
    by,
    battle: battle?.id ?? "",
    scene: state.scene.id,
    moment: momentIn(state),
    realistic,
    undoable: false,
    discreet: false,
  };
}

export const succeeded = ({ ruled, check }: UseRecord): boolean => ruled ?? (check ? passed(check) : true);

export function participantsOf(record: CatgirlRecord): string[] {
  if (record.kind === "use") return record.rows.map(({ target }) => target);
  return (record.kind === "round" ? record.order : record.kind === "endScene" ? record.rows : []).map(({ id }) => id);
}
