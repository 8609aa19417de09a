/** Every data model of the game, by type. The pack compiler checks entries against these. */
import { HeroineData } from "./heroine.ts";
import { MonsterData } from "./monster.ts";
import { TrapData } from "./trap.ts";

export { ITEM_MODELS } from "./items.ts";

export const ACTOR_MODELS = { heroine: HeroineData, monster: MonsterData, trap: TrapData };
