import { sealedState, simulate } from "../../../src/engine/simulation/battle-runner.ts";
import { serve } from "../../../src/foundry/applications/forecast/serve.ts";
import { engine } from "./rules.js";

const scoring = { action: () => (choice) => Number(choice.kind === "throw") };
const fateOf = (fighter) => Number(!engine.canAct(fighter));

serve((fighters) => simulate({ engine, scoring, fateOf, start: sealedState(fighters, {}) }));
