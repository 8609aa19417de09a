import { requireGm } from "../../../engine/rule.ts";
import { Refusal } from "../../../engine/util/refusal.ts";
import { dataVersion, requireKnownWorld } from "../../data/data-version.ts";
import { allGames, runtimeOf } from "../../games/registry.ts";
import { t } from "../../helpers/text.ts";
import { ASSUMPTIONS } from "./assumptions.ts";
import { HABITS } from "./habits.ts";
import { rehearse } from "./rehearsal.ts";
import { removeScratch, scratchActor, Skipped } from "./scratch.ts";

interface Result {
  name: string;
  failure: string | null;
  /** Why it was not tried. */
  skipped?: string;
}

export interface Findings {
  results: Result[];
  /** Plain text. It names no user and nothing in the world. */
  report: string;
}

const PATIENCE_MS = 20_000;

async function resultOf(name: string, check: () => unknown): Promise<Result> {
  const late = new Promise((_, reject) => setTimeout(() => reject(new Error("it did not finish")), PATIENCE_MS));
  try {
    await Promise.race([check(), late]);
    return { name, failure: null };
  } catch (error) {
    if (error instanceof Skipped) return { name, failure: null, skipped: error.message };
    return { name, failure: error instanceof Refusal ? t(error.key, error.words) : String(error) };
  }
}

function lineOf({ name, failure, skipped }: Result): string {
  if (failure) return `FAILED ${name}: ${failure}`;
  return skipped ? `skipped ${name}: ${skipped}` : `ok ${name}`;
}

function reportOf(results: Findings["results"]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `Magical Heroines ${game.system.version}, data version ${dataVersion.value}, on Foundry ${game.version}`,
    navigator.userAgent,
    `Modules: ${modules.join(", ") || "none"}`,
    ...results.map(lineOf),
  ].join("\n");
}

let running = false;

export async function selfCheck(onProgress?: (share: number) => void): Promise<Findings> {
  requireGm({ gm: game.user.isGM });
  requireKnownWorld();
  if (running) throw new Refusal("MH.SelfCheck.Busy");
  const someone = async (): Promise<Actor.Implementation> =>
    scratchActor((await runtimeOf(allGames()[0]?.id ?? "")).battle.roster.heroPack);
  const checks: [string, () => unknown][] = [
    ...Object.entries({ ...ASSUMPTIONS, ...HABITS }).map(([name, check]): [string, () => unknown] => [
      name,
      async () => check(await someone()),
    ]),
    ...allGames().map((each): [string, () => unknown] => [`a scene of ${each.id} plays`, () => rehearse(each)]),
    ["the scratch documents are removed", removeScratch],
  ];
  const results: Findings["results"] = [];
  running = true;
  for (const [name, check] of checks) {
    results.push(await resultOf(name, check));
    onProgress?.(results.length / checks.length);
  }
  running = false;
  return { results, report: reportOf(results) };
}
