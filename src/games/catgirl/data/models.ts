/** Every data model of the game, by type. The pack compiler checks entries against these. */
import { GadgetData, TalentData } from "./abilities.ts";
import { AvengerData } from "./avenger.ts";

export const ACTOR_MODELS = { avenger: AvengerData };
export const ITEM_MODELS = { talent: TalentData, gadget: GadgetData };
