/** The worker's side of a forecast. It has no Foundry, so it may import pure code only. */
import type { Simulation } from "../../../engine/simulation/battle-runner.ts";
import { type Job, type Report, work } from "../../../engine/simulation/job.ts";

export function serve<Fighter, Terms>(simulationOf: (fighters: Fighter[], terms: Terms) => Simulation): void {
  addEventListener("message", ({ data }: MessageEvent<Job<Fighter, Terms>>) => {
    try {
      for (const report of work(simulationOf, data)) postMessage(report);
    } catch (error) {
      postMessage({ progress: 1, failure: String(error) } satisfies Report);
    }
  });
}
