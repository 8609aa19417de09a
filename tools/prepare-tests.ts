/** Runs all that comes before the tests side by side, and prints what each job said once it has finished. */
import { exec } from "node:child_process";

const JOBS = ["npm run -s lint", "npm run -s build && npm run -s types", "tsx tools/ensure-browser.ts"];

for (const job of JOBS) {
  exec(job, { maxBuffer: Infinity }, (error, output, errors) => {
    process.stdout.write(output + errors);
    if (!error) return;
    console.error(`Failed: ${job}`);
    process.exitCode = 1;
  });
}
