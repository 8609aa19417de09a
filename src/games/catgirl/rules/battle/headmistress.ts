/** What only the Headmistress begins. */
import { requireGm } from "../../../../engine/step.ts";
import { isDead, recover, stateOf } from "../health.ts";
import { newRecord, type Rule } from "./records.ts";
import { drawLine } from "./rows.ts";
import { avengerOf, healthContextOf, no } from "./state.ts";

/** `option` is the scene that she saw, so that two presses at once end one scene. */
export const endScene: Rule = (context, { option }) => {
  requireGm(context);
  const { fighters, realistic, scene } = context.state;
  if (option !== scene.id) throw no("sceneOver");
  return {
    run() {
      const rows = fighters.flatMap((avenger) => {
        const before = avenger.values.hp;
        recover(healthContextOf(context), avenger);
        const { hp } = avenger.values;
        return hp === before ? [] : { id: avenger.id, hp, state: stateOf(avenger, realistic) };
      });
      return { ...newRecord(context, ""), kind: "endScene", minutes: scene.minutes, rolls: scene.rolls, rows };
    },
  };
};

export const scenery: Rule = (context) => {
  requireGm(context);
  return { run: () => ({ ...newRecord(context, ""), kind: "scenery", line: drawLine(context, "scenery") }) };
};

/** She comes back with 1 HP. */
export const revive: Rule = (context, { by }) => {
  requireGm(context);
  const avenger = avengerOf(context.state, by);
  if (!isDead(avenger)) throw no("alive", { name: avenger.name });
  return {
    run() {
      context.ledger.add(avenger, "hp", 1 - avenger.values.hp);
      return { ...newRecord(context, by), kind: "revive" };
    },
  };
};

/** It changes no number. Everyone is only settled, so that tokens show the penalty or stop showing it. */
export const changeMode: Rule = (context) => {
  requireGm(context);
  return { run: () => null };
};
