/** Every data model of the game, by type. The pack compiler checks entries against these. */
import { FoeData, KnightData } from "./characters.ts";
import { PowerData } from "./power.ts";

export const ACTOR_MODELS = { knight: KnightData, winterFoe: FoeData };
export const ITEM_MODELS = { power: PowerData };
