/** What the API's calls take and give. */
import type { MessageMode } from "../helpers/boundary.ts";

export type Posted = Promise<ChatMessage.Implementation | null>;

export interface RollOptions {
  /** Show the roll dialog first. */
  dialog?: boolean;
  /** Defaults to the mode chosen in the chat log. */
  messageMode?: MessageMode;
  /** A flat bonus or penalty for the situation. */
  modifier?: number;
}

export interface CheckOptions extends RollOptions {
  target?: number;
  /** In a game that has levels of difficulty. */
  difficulty?: string;
  /** Makes the check a contest: the defender, or `true` to let anyone answer. */
  opponent?: Actor.Implementation | true;
  /** The stat that the defender is asked for. Defaults to the attacker's. */
  opponentStat?: string;
  /** The id of the GM's card that asked for it. */
  call?: string;
}

export interface UseOptions extends RollOptions {
  /** Defaults to those whom the user has targeted, on a board or on the map. */
  targets?: Actor.Implementation[];
  difficulty?: string;
}

export interface TransformOptions extends Pick<RollOptions, "messageMode"> {
  /** Which shape she is to take. Without it, the other one. */
  transformed?: boolean;
}
