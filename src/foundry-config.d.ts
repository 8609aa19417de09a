/** Tells foundry-vtt-types which classes and subtypes the system registers. */
import type { HeroinesActor } from "./foundry/documents/actor.ts";
import type { HeroinesMessage } from "./foundry/documents/chat-message.ts";
import type { HeroinesCombat, HeroinesCombatant } from "./foundry/documents/combat.ts";
import type { HeroinesItem } from "./foundry/documents/item.ts";
import type { ItemType } from "./games/crisis/rules/vocabulary.ts";

/** The real models refer back to their documents, which the compiler finds circular. Guards narrow to them instead. */
declare class SomeModel extends foundry.abstract.TypeDataModel<Record<never, never>, foundry.abstract.Document.Any> {}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DocumentClassConfig {
    Actor: typeof HeroinesActor<Actor.SubType>;
    Item: typeof HeroinesItem<Item.SubType>;
    ChatMessage: typeof HeroinesMessage<ChatMessage.SubType>;
    Combat: typeof HeroinesCombat<Combat.SubType>;
    Combatant: typeof HeroinesCombatant<Combatant.SubType>;
  }

  interface ConfiguredCombat<SubType extends Combat.SubType> {
    document: HeroinesCombat<SubType>;
  }

  interface ConfiguredCombatant<SubType extends Combatant.SubType> {
    document: HeroinesCombatant<SubType>;
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: HeroinesActor<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: HeroinesItem<SubType>;
  }

  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: HeroinesMessage<SubType>;
  }

  interface DataModelConfig {
    Actor: Record<"heroine" | "monster" | "trap" | "knight" | "winterFoe" | "avenger", typeof SomeModel>;
    Item: Record<ItemType | "power" | "talent" | "gadget", typeof SomeModel>;
  }
}
