import { requireGm } from "../../../../engine/rule.ts";
import { inBattle } from "../../../../engine/state.ts";
import { cannot, type Refusal } from "../../../../engine/util/refusal.ts";
import { isMet } from "../needs.ts";
import { ACTS_PER_SESSION, type Prerequisite } from "../vocabulary.ts";
import { changeCp } from "./costs.ts";
import { type Act, actCount, type Fighter, isDown, numbersFor, partsOf, SP_KEYS, statusesOf } from "./fighter.ts";
import { type BattleContext, type BattleState, heroineOf, no, type Rule, simpleAction } from "./state.ts";
import { useEvent } from "../../../../engine/events.ts";

export const actKey = ({ id, key }: Act): `act.${string}` => key ?? `act.${id}`;

export function qualifies(fighter: Fighter, needs: Prerequisite): boolean {
  switch (needs.kind) {
    case "none":
      return true;
    case "brokenPart":
      return isMet(
        needs.part,
        partsOf(fighter)
          .filter(({ ap }) => ap === 0)
          .map(({ part }) => part),
      );
    case "status":
      return isMet(needs.status, statusesOf(fighter));
    case "halfHp":
      return fighter.values.hp * 2 <= numbersFor(fighter).maxHp.total;
    case "emotion":
      return isMet(
        needs.emotion,
        fighter.emotions.map(({ kind }) => kind),
      );
    case "seal":
      return isMet(needs.seal, fighter.seals);
  }
}

function actWarning(fighter: Fighter, chosen: Act): Refusal | undefined {
  const words = { name: fighter.name, act: chosen.name, max: ACTS_PER_SESSION };
  if (actCount(fighter) >= ACTS_PER_SESSION) return no("actLimit", words);
  if (isDown(fighter) && fighter.values.fate !== "resisted")
    return no(fighter.values.fate === "fell" ? "fell" : "charalossFirst", words);
  return qualifies(fighter, chosen.needs) ? undefined : no("prerequisite", words);
}

function unusedAct(state: BattleState, by: string, item: string): [Fighter, Act] {
  const fighter = heroineOf(state, by);
  const chosen = fighter.acts.find(({ id }) => id === item);
  if (!chosen) throw cannot("moveGone", { name: fighter.name });
  if (fighter.values[actKey(chosen)]) throw no("actUsed", { name: fighter.name, act: chosen.name });
  return [fighter, chosen];
}

function earn(context: BattleContext, fighter: Fighter, chosen: Act): void {
  const { ledger, events } = context;
  events.push(useEvent(fighter.id, chosen, "act"));
  ledger.set(fighter, actKey(chosen), true);
  changeCp(context, fighter, chosen.cp);
  ledger.add(fighter, "earned", chosen.cp);
  ledger.add(fighter, SP_KEYS[chosen.track], chosen.sp);
}

/** The GM's veto is the undoing of this card. Outside a battle, a player's waits for the GM's yes. */
export const act: Rule<"act"> = (context, { by, item }) => {
  const [fighter, chosen] = unusedAct(context.state, by, item);
  return {
    warning: actWarning(fighter, chosen),
    run() {
      const record = simpleAction(context, "act", by, chosen);
      if (!context.gm && !inBattle(context.state, fighter)) return { ...record, held: true };
      earn(context, fighter, chosen);
      return record;
    },
  };
};

export const allowAct: Rule<"confirm"> = (context, _choice, record) => {
  requireGm(context);
  if (record?.kind !== "act" || !record.held) throw cannot("confirmed");
  const [fighter, chosen] = unusedAct(context.state, record.by, record.item?.id ?? "");
  return {
    warning: actWarning(fighter, chosen),
    run() {
      earn(context, fighter, chosen);
      return { ...record, held: false };
    },
  };
};
