/** Everything that one step may read or change, as plain data. */
import type { RuleContext } from "../../../../engine/step.ts";
import type { TurnState } from "../../../../engine/turn-state.ts";
import { cannot, Refusal, type Words } from "../../../../engine/util/refusal.ts";
import type { Avenger } from "../avenger.ts";
import type { CheckRules } from "../checks.ts";
import type { HealthContext } from "../health.ts";
import { MAX_HP } from "../vocabulary.ts";

export interface Battle {
  type: "brawl";
  id: string;
  name: string;
  /** In the fixed order that breaks the last ties. */
  members: string[];
  values: { clock: TurnState };
}

/** The scene so far. Its `id` is that of the card that ended the one `before`. */
export interface SceneLog {
  id: string;
  before: string;
  minutes: number;
  rolls: number;
}

export interface BattleState {
  fighters: Avenger[];
  battle: Battle | null;
  scene: SceneLog;
  realistic: boolean;
  checks: CheckRules;
  /** Changes wait for the Headmistress. */
  confirm: boolean;
}

export type BattleEntity = Avenger | Battle;
export type BattleContext = RuleContext<BattleEntity> & { state: BattleState };

export const entitiesOf = ({ fighters, battle }: BattleState): BattleEntity[] =>
  battle ? [...fighters, battle] : fighters;

export const limitsOf = (entity: BattleEntity, key: string): [number, number] =>
  entity.type === "avenger" && key === "hp" ? [-MAX_HP, entity.maxHp] : [0, 2 * MAX_HP];

/** A reason from `MH.Catgirl.No`. Thrown, it is final; returned as an objection, the Headmistress may overrule it. */
export const no = (key: string, words: Words = {}): Refusal => new Refusal(`MH.Catgirl.No.${key}`, words);

export const healthContextOf = ({ ledger, state: { realistic } }: BattleContext): HealthContext => ({
  ledger,
  realistic,
});

export const findAvenger = ({ fighters }: BattleState, id: string): Avenger | undefined =>
  fighters.find((each) => each.id === id);

export function avengerOf(state: BattleState, id: string): Avenger {
  const avenger = findAvenger(state, id);
  if (!avenger) throw cannot("gone");
  return avenger;
}

export const membersOf = (state: BattleState): Avenger[] =>
  state.battle?.members.flatMap((id) => findAvenger(state, id) ?? []) ?? [];

/** Names the round that she is in. It is blank outside a brawl that has begun, where there are no turns. */
export function roundFor({ battle }: BattleState, { id }: Avenger): string {
  return battle?.values.clock.round && battle.members.includes(id) ? `${battle.id}:${battle.values.clock.round}` : "";
}
