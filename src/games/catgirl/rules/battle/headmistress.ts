/** What only the Headmistress begins. */
import { keptBy, setKept } from "../../../../engine/kept-dice.ts";
import { NO_CARD, requireGm } from "../../../../engine/rule.ts";
import { fighterOf } from "../../../../engine/state.ts";
import { isDead, realOf, recover, stateOf } from "../health.ts";
import { drawLine } from "./rows.ts";
import { healthContextOf, no, type Rule, sceneId, sceneRecord } from "./state.ts";

export const endScene: Rule<"endScene"> = (context, choice) => {
  requireGm(context);
  const { state, ledger } = context;
  const {
    fighters,
    realistic,
    scenery: [scene],
  } = state;
  if (choice.scene !== sceneId(state)) throw no("sceneOver");
  return {
    run() {
      const rows = fighters.flatMap((avenger) => {
        const before = avenger.values.hp;
        recover(healthContextOf(context), avenger);
        if (keptBy(state, avenger.id).length) setKept(context, avenger.id, []);
        const { hp } = avenger.values;
        return hp === before ? [] : { id: avenger.id, hp, state: stateOf(avenger, realistic) };
      });
      const ended = sceneRecord(context, "");
      ledger.set(scene, "scene", `scene-${state.stepCount}`);
      return { ...ended, kind: "endScene", minutes: scene.minutes, rolls: scene.rolls, rows };
    },
  };
};

export const scenery: Rule<"scenery"> = (context) => {
  requireGm(context);
  return { run: () => ({ ...sceneRecord(context, ""), kind: "scenery", line: drawLine(context, "scenery") }) };
};

/** She comes back with 1 HP. */
export const revive: Rule<"revive"> = (context, { by }) => {
  requireGm(context);
  const avenger = fighterOf(context.state, by);
  if (!isDead(avenger)) throw no("alive", { name: avenger.name });
  return {
    run() {
      context.ledger.add(avenger, "hp", 1 - avenger.values.hp);
      context.ledger.add(avenger, "real", realOf(avenger) - avenger.values.real);
      return { ...sceneRecord(context, by), kind: "revive" };
    },
  };
};

/** It changes no number. Everyone is only settled, so that tokens show the penalty or stop showing it. */
export const changeMode: Rule<"changeMode"> = (context) => {
  requireGm(context);
  return NO_CARD;
};
