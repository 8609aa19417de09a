/** All of Catgirl Avengers that is fetched when it is first used. */
import type { GameRuntime } from "../../foundry/games/definition.ts";
import type { Posted, UseOptions } from "../../foundry/games/options.ts";
import { checkItem } from "./actions/belongings.ts";
import { rollCheck } from "./actions/checks.ts";
import { useItem, useMove } from "./actions/moves.ts";
import { battle } from "./applications/battle.ts";
import { itemFacts } from "./applications/facts.ts";
import { party } from "./applications/party.ts";
import { statName, summary } from "./applications/summary.ts";
import { realistic } from "./data/settings.ts";
import { hasBossRole } from "../../foundry/battle/foes.ts";
import { season } from "./applications/season.ts";
import { word } from "./word.ts";
import { buildAvenger } from "./actions/build.ts";

export { saveChecks as setChecks } from "./actions/checks.ts";
export { endScene, revive, wreckScenery } from "./actions/headmistress.ts";

export const openBuilder = async (): Promise<void> => (await import("./applications/builder.ts")).openBuilder();

export const attack = (actor: Actor.Implementation, options?: UseOptions): Posted => useMove(actor, "", options);

export const runtime: GameRuntime = {
  actions: {
    rollCheck,
    useItem,
    checkItem,
    isEquipment: ({ type }) => type === "gadget",
    itemFacts: (item) => itemFacts(item, realistic.value),
    statName,
    summary,
  },
  battle,
  party,
  season,
  commands: { buildAvenger },
  stage: { backdrop: "city", isBoss: hasBossRole, soundWords: () => word("SoundWords").split(" | ") },
};
