import { serve } from "../../../foundry/applications/forecast/serve.ts";
import { simulationOf } from "../ai/simulation.ts";

serve(simulationOf);
