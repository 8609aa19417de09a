import { CheckRoll } from "./dice/check-roll.ts";
import { diceAtRest } from "./dice/dice-so-nice.ts";
import { HeroinesEffect } from "./documents/active-effect.ts";
import { HeroinesActor } from "./documents/actor.ts";
import { HeroinesMessage, redrawRecent, redrawRelated } from "./documents/chat-message.ts";
import { HeroinesCombat, HeroinesCombatant } from "./documents/combat.ts";
import { HeroinesItem } from "./documents/item.ts";
import { HeroinesToken, HeroinesTokenDocument, keepBattleScene } from "./documents/token.ts";
import { keepUp } from "./documents/upkeep.ts";
import { publishApi, replaceStatuses } from "./foundry/boundary.ts";
import { onCoreHook } from "./foundry/hooks.ts";
import { settingsMenu } from "./foundry/settings.ts";
import { loadPartials, SYSTEM_ID } from "./foundry/system.ts";
import type { GameDefinition, TypeDefinition } from "./games/game.ts";
import { addGame, gameOfCombat, gameOfType, gamesOff, gamesOn, openBoard } from "./games/register.ts";
import { actorsIn, type Battlefield, runningCombats } from "./table/combats.ts";
import { dataVersion, isFromNewerRelease } from "./table/data-version.ts";
import { hostTab } from "./table/host.ts";
import { besideMap, confirmChanges, showEnemyNumbers } from "./table/settings.ts";
import { hostLog, playerLog } from "./table/step-log.ts";
import { listenForTargets, movePicksToTokens, untarget } from "./table/targets.ts";
import { onTableChange } from "./table/watch.ts";
import { redrawSheetsOnNewTurn } from "./ui/actor-sheet.ts";
import { keepWhatIsThere } from "./ui/adventure/guard.ts";
import { CallCard } from "./ui/call-card.ts";
import { listenForCommands } from "./ui/chat-commands.ts";
import { decorateDirectory, hideIdlePacks } from "./ui/directory.ts";
import { drafts } from "./ui/drafts.ts";
import { gameApi, laterCalls } from "./ui/game-api.ts";
import { dropOnHotbar, runMacro } from "./ui/hotbar.ts";
import { ItemCard } from "./ui/item-card.ts";
import { INLINE_LINKS } from "./ui/links/enricher.ts";
import { ODDS_API } from "./ui/odds-api.ts";
import { RollCard } from "./ui/roll-card.ts";
import { dialogFirst } from "./ui/roll-dialog.ts";
import { standByForSelfCheck } from "./ui/self-check/standby.ts";
import { askForReloadWhenStale } from "./ui/stale-scripts.ts";
import { StepCard } from "./ui/step-card.ts";
import { redrawTableWindows } from "./ui/table-window.ts";
import { decorateTracker } from "./ui/tracker.ts";
import { welcomed } from "./ui/welcomed.ts";
import { offerXCard, raiseXCard } from "./ui/x-card.ts";

const PARTIALS = [
  "board-awaiting",
  "board-bar",
  "board-head",
  "choices",
  "control",
  "dice",
  "editor",
  "effects",
  "estimate",
  "field",
  "guide-page",
  "item-list",
  "limited",
  "lines",
  "meter",
  "nameplate",
  "pips",
  "portrait",
  "sections",
  "tabs",
];

function models(types: Record<string, TypeDefinition> = {}): object {
  return Object.fromEntries(Object.entries(types).map(([type, { model }]) => [type, model]));
}

function registerGame(definition: GameDefinition): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  Object.assign(CONFIG.Actor.dataModels, models(definition.actorTypes));
  Object.assign(CONFIG.Item.dataModels, models(definition.itemTypes));
  Object.assign(CONFIG.ChatMessage.dataModels, definition.cardTypes);
  CONFIG.Dice.rolls.push(...(definition.rolls ?? []));
  for (const setting of definition.settings ?? []) setting.register();
  for (const { sheet, label, types } of definition.actorSheets) {
    DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, sheet, { label, types: [...types], makeDefault: true });
  }
  for (const { sheet, label, types } of definition.itemSheets) {
    DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, sheet, { label, types: [...types], makeDefault: true });
  }
  for (const [type, { bars }] of Object.entries(definition.actorTypes)) {
    CONFIG.Actor.trackableAttributes[type] = { bar: bars ?? [], value: [] };
  }
}

function followTargets(): void {
  listenForTargets();
  Hooks.on("updateCombatant", (_combatant, changed) => void ("tokenId" in changed && movePicksToTokens()));
  // So that her next attack is not aimed at whoever the last one felled.
  Hooks.on("updateActor", (actor, changed) => {
    if (foundry.utils.getProperty(changed, "system.hp") && gameOfType(actor.type)?.isOut(actor)) untarget(actor.uuid);
  });
}

function watchTable(): void {
  keepUp();
  Hooks.on("preDeleteScene", keepBattleScene);
  for (const status of gamesOff().flatMap((each) => each.statuses ?? [])) status.hud = false;
  for (const definition of gamesOn()) definition.ready?.();
  onTableChange(() => {
    redrawRecent();
    redrawTableWindows();
    redrawSheetsOnNewTurn();
    if (game.combats.size) void ui.combat.render();
  });
  const showBoard = (combat: Battlefield | null): void => void openBoard(gameOfCombat(combat)?.id ?? "", combat);
  const hers = runningCombats().find((combat) => actorsIn(combat).some(({ isOwner }) => isOwner));
  if (hers && !game.user.isGM) showBoard(hers);
  Hooks.on("createCombatant", ({ parent, actor }) => {
    if (actor?.isOwner && !game.user.isGM) showBoard(parent);
  });
  followTargets();
  standByForSelfCheck();
  offerXCard();
  if (game.user.isActiveGM && !welcomed.value && !isFromNewerRelease()) void openWelcome();
}

const openWelcome = async (): Promise<unknown> => (await import("./ui/welcome.ts")).openWelcome();

const SETTINGS = [
  hostTab,
  hostLog,
  playerLog,
  dataVersion,
  welcomed,
  drafts,
  dialogFirst,
  besideMap,
  confirmChanges,
  showEnemyNumbers,
  settingsMenu("welcome", "fa-wand-magic-sparkles", openWelcome),
  settingsMenu("selfCheck", "fa-stethoscope", async () => (await import("./ui/self-check/window.ts")).openSelfCheck()),
];

/** Hands the games to Foundry. */
export function setUp(games: GameDefinition[]): void {
  Hooks.once("init", () => {
    CONFIG.Actor.documentClass = HeroinesActor;
    CONFIG.Item.documentClass = HeroinesItem;
    CONFIG.ChatMessage.documentClass = HeroinesMessage;
    Object.assign(CONFIG.ChatMessage.dataModels, { roll: RollCard, item: ItemCard, step: StepCard, call: CallCard });
    CONFIG.Combat.documentClass = HeroinesCombat;
    CONFIG.Combatant.documentClass = HeroinesCombatant;
    CONFIG.ActiveEffect.documentClass = HeroinesEffect;
    CONFIG.Token.documentClass = HeroinesTokenDocument;
    CONFIG.Token.objectClass = HeroinesToken;
    CONFIG.Combat.initiative.decimals = 0;
    CONFIG.Dice.rolls.push(CheckRoll);
    games.forEach(addGame);
    for (const setting of SETTINGS) setting.register();
    games.forEach(registerGame);
    replaceStatuses(games.flatMap((each) => each.statuses ?? []));
    listenForCommands([
      { name: "x", run: () => Promise.resolve(raiseXCard()) },
      ...games.flatMap((each) => each.chatCommands ?? []),
    ]);
    CONFIG.TextEditor.enrichers.push(INLINE_LINKS);

    const rolls = [CheckRoll, ...games.flatMap((each) => each.rolls ?? [])];
    publishApi({
      rolls: Object.fromEntries(rolls.map((roll) => [roll.name, roll])),
      ...Object.fromEntries(games.map((each) => [each.id, gameApi(each)])),
      ...laterCalls(() => import("./ui/self-check/run.ts"), ["selfCheck"]),
      odds: ODDS_API,
      runMacro,
      raiseXCard,
    });

    const partials = [...PARTIALS.map((name) => `core/${name}`), ...games.flatMap((each) => each.partials ?? [])];
    loadPartials(partials);
  });
  Hooks.once("ready", watchTable);
  askForReloadWhenStale();
  onCoreHook("preImportAdventure", keepWhatIsThere);
  Hooks.on("hotbarDrop", (bar, data, slot) => bar.locked || dropOnHotbar(data, slot));
  Hooks.on("renderActorDirectory", decorateDirectory);
  Hooks.on("renderCompendiumDirectory", hideIdlePacks);
  Hooks.on("renderCombatTracker", decorateTracker);
  Hooks.on("createChatMessage", (message) => void diceAtRest(message).then(() => redrawRelated(message)));
  Hooks.on("deleteChatMessage", redrawRelated);
}
