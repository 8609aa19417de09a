/** What each kind of card remembers. Stored messages hold these shapes. */
import type { ActionRecord } from "../../../../engine/card.ts";
import type { Entity } from "../../../../engine/ledger.ts";
import type { D6Plan } from "../../../../engine/odds/d6-plan.ts";
import type { BaseRow } from "../../../../engine/targets.ts";
import type { Place } from "../../../../engine/turn-state.ts";
import type { Line } from "../../../../engine/util/lines.ts";
import type { State } from "../avenger.ts";
import { passed, type RolledCheck } from "../checks.ts";
import type { Source } from "../vocabulary.ts";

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

export interface TargetRow extends BaseRow {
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

/** The scene so far. */
export interface SceneLog extends Entity {
  minutes: number;
  rolls: number;
  /** What the scene is known by while `scene` is blank: in an older world, the id of the card that ended the last. */
  formerly: string;
  values: { scene: string };
}

export interface RecordInScene extends ActionRecord {
  scene: string;
  realistic: boolean;
}

export interface UseRecord extends RecordInScene {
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

export interface SceneRecord extends RecordInScene, Pick<SceneLog, "minutes" | "rolls"> {
  kind: "endScene";
  /** Everyone who changed, or is still the worse for wear. */
  rows: { id: string; hp: number; state: State }[];
}

export type CatgirlRecord =
  | UseRecord
  | SceneRecord
  | (RecordInScene & { kind: "round"; round: number; order: Place[] })
  | (RecordInScene & { kind: "scenery"; line: number })
  | (RecordInScene & { kind: "declare" | "revive"; roller?: string });

export const succeeded = ({ ruled, check }: UseRecord): boolean => ruled ?? (check ? passed(check) : true);

export function othersOn(record: CatgirlRecord): string[] {
  if (record.kind === "declare") return [record.roller ?? ""];
  return (record.kind === "round" ? record.order : record.kind === "endScene" ? record.rows : []).map(({ id }) => id);
}
