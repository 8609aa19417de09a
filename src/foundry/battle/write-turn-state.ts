/** Writes a battle's turn state to its Combat, with the hooks and options that Foundry's own turn buttons would give. */
import { same } from "../../engine/ledger.ts";
import { type Place, turnKey, type TurnState } from "../../engine/turn-state.ts";
import { notSaved } from "../../engine/util/refusal.ts";
import { type Changes, roundSeconds, updateEmbedded } from "../helpers/boundary.ts";
import { callCoreHook } from "../helpers/hooks.ts";
import { flagPath } from "../helpers/system.ts";
import { t } from "../helpers/text.ts";
import type { EntityWrite } from "./adapter.ts";
import { actorsIn, readTurnState } from "./combats.ts";

/** Ties are broken in decimals that the tracker does not show. */
const TIE_STEP = 1 / 1000;

async function writeOrder(combat: Combat.Implementation, order: Place[], turn: number | null): Promise<void> {
  const places = combat.combatants.contents.map(({ id, actor }) => {
    const index = order.findIndex((each) => each.id === actor?.uuid);
    const place = order[index];
    return { _id: id ?? "", initiative: place ? place.initiative + (order.length - index) * TIE_STEP : null };
  });
  await updateEmbedded(combat, "Combatant", places, {
    turnEvents: false,
    ...(combat.round > 0 && { combatTurn: turn ?? 0 }),
  });
  const differs = ({ _id, initiative }: (typeof places)[number]): boolean =>
    combat.combatants.has(_id) && combat.combatants.get(_id)?.initiative !== initiative;
  if (places.some(differs)) throw notSaved(t("MH.Table.Battle"));
}

/** A listener may alter both. */
interface Update {
  data: Changes;
  options: Changes;
}

function announce(combat: Combat.Implementation, from: TurnState, to: TurnState, turn: number | null): Update {
  const data = { round: to.round, turn };
  if (turnKey(from) === turnKey(to) || !to.round) return { data, options: {} };
  if (!from.round) {
    callCoreHook("combatStart", combat, data);
    return { data, options: {} };
  }
  const rounds = to.round - from.round;
  const direction = Math.sign(rounds) || (to.done.length < from.done.length ? -1 : 1);
  const options = { direction, worldTime: { delta: rounds * roundSeconds() || 0 } };
  callCoreHook(rounds ? "combatRound" : "combatTurn", combat, data, options);
  return { data, options };
}

/** Kept until the update has been made, so that trying it again calls no hook twice. */
const announced = new WeakMap<Combat.Implementation, Update & { to: TurnState }>();

export async function writeTurnState(
  combat: Combat.Implementation,
  turnState: TurnState,
  { due, save }: EntityWrite,
  more: Changes = {},
): Promise<void> {
  const from = readTurnState(combat);
  const order = turnState.order.filter(({ id }) => actorsIn(combat).some(({ uuid }) => uuid === id));
  const reordered = !same(order, from.order);
  const ids = reordered ? order.map(({ id }) => id) : combat.turns.map(({ actor }) => actor?.uuid);
  const turn = ids.includes(turnState.turn) ? ids.indexOf(turnState.turn) : null;
  if (!due) announced.delete(combat);
  else if (!same(announced.get(combat)?.to, turnState))
    announced.set(combat, { ...announce(combat, from, turnState, turn), to: turnState });
  // The order goes first, so that the new turn's index never points at someone else.
  if (reordered) await writeOrder(combat, order, turn);
  const { data, options } = announced.get(combat) ?? {};
  await save(
    { ...data, [flagPath("reached")]: turnState.reached, [flagPath("done")]: turnState.done, ...more },
    { ...options },
  );
  announced.delete(combat);
}
