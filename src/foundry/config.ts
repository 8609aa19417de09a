import { gameApi, lazyCalls } from "./api.ts";
import { keepWhatIsThere } from "./applications/adventure/guard.ts";
import { awaitedKey, endTurnKey } from "./applications/board/keys.ts";
import { CallCard } from "./applications/chat/call-card.ts";
import { listenForCommands } from "./applications/chat/chat-commands.ts";
import { ItemCard } from "./applications/chat/item-card.ts";
import { RollCard } from "./applications/chat/roll-card.ts";
import { StepCard } from "./applications/chat/step-card.ts";
import { dropOnHotbar, runMacro } from "./applications/hotbar.ts";
import { INLINE_LINKS } from "./applications/links/enricher.ts";
import { redrawLiveWindows } from "./applications/live-window.ts";
import { numbersOffered, offerNewNumbers, openNewNumbers } from "./applications/refresh/offer.ts";
import { dialogFirst } from "./applications/roll-dialog/roll-dialog.ts";
import { standByForSelfCheck } from "./applications/self-check/standby.ts";
import { redrawSheetsOnNewTurn } from "./applications/sheets/actor-sheet.ts";
import { decorateDirectory, hideIdlePacks } from "./applications/sidebar/directory.ts";
import { decorateTracker } from "./applications/sidebar/tracker.ts";
import { askForReloadWhenStale } from "./applications/stale-scripts.ts";
import { welcomed } from "./applications/welcome/welcomed.ts";
import { drafts } from "./applications/wizard/drafts.ts";
import { offerXCard, raiseXCard, xCardKey } from "./applications/x-card.ts";
import { followActors } from "./battle/actor-lookups.ts";
import { actorsIn, runningCombats } from "./battle/combats.ts";
import { followMessages } from "./battle/message-order.ts";
import { hostLog, playerLog } from "./battle/step-log.ts";
import { listenForTargets, movePicksToTokens, untarget } from "./battle/targets.ts";
import { onTableChange } from "./battle/watch.ts";
import { dataVersion, isFromNewerRelease } from "./data/data-version.ts";
import { CheckRoll } from "./dice/check-roll.ts";
import { diceAtRest } from "./dice/dice-so-nice.ts";
import { HeroinesEffect } from "./documents/active-effect.ts";
import { HeroinesActor } from "./documents/actor.ts";
import { HeroinesMessage, redrawRelated, redrawTouched } from "./documents/chat-message.ts";
import { HeroinesCombat, HeroinesCombatant } from "./documents/combat.ts";
import { HeroinesItem } from "./documents/item.ts";
import { HeroinesToken, HeroinesTokenDocument, keepBattleScene } from "./documents/token.ts";
import { keepUp } from "./documents/upkeep.ts";
import type { GameDefinition, TypeDefinition } from "./games/definition.ts";
import { addGame, gameOfCombat, gameOfType, gamesOff, gamesOn, openBoard, currentGame } from "./games/registry.ts";
import { publishApi, replaceStatuses } from "./helpers/boundary.ts";
import { onCoreHook, onBabeleInit } from "./helpers/hooks.ts";
import { settingsMenu } from "./helpers/settings.ts";
import { loadPartials, SYSTEM_ID } from "./helpers/system.ts";
import { attempt } from "./helpers/text.ts";
import { ODDS_API } from "./odds-api.ts";
import { besideMap, confirmChanges, showEnemyNumbers, tourOffered } from "./settings.ts";
import { hostTab, isHost } from "./sockets/host.ts";
import { listenForShow } from "./applications/show/listen.ts";
import { showLevel, muted, music } from "./show/settings.ts";
import { seasons } from "./season/progress.ts";

const PARTIALS = [
  "choices",
  "control",
  "dice",
  "difference",
  "editor",
  "effects",
  "estimate",
  "field",
  "wizard-page",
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

const attention = (): Promise<typeof import("./applications/board/attention.ts")> =>
  import("./applications/board/attention.ts");

function watchTable(): void {
  keepUp();
  Hooks.on("preDeleteScene", keepBattleScene);
  for (const status of gamesOff().flatMap((each) => each.statuses ?? [])) status.hud = false;
  for (const definition of gamesOn()) definition.ready?.();
  onTableChange((touched) => {
    redrawTouched(touched);
    redrawLiveWindows();
    redrawSheetsOnNewTurn();
    if (game.combats.size) void ui.combat.render();
    if (isHost() && runningCombats().length) void import("./autopilot/pilot.ts").then(({ drive }) => drive());
    if (!game.user.isGM && runningCombats().length) void attention().then(({ giveNotice }) => giveNotice());
  });
  const showBoard = (combat: Combat.Implementation | null): void =>
    void openBoard(gameOfCombat(combat)?.id ?? "", combat);
  const hers = runningCombats().find((combat) => actorsIn(combat).some(({ isOwner }) => isOwner));
  if (hers && !game.user.isGM) showBoard(hers);
  Hooks.on("createCombatant", ({ parent, actor }) => {
    if (actor?.isOwner && !game.user.isGM) showBoard(parent);
  });
  offerNewNumbers();
  dataVersion.onChange(offerNewNumbers);
  listenForShow();
  followTargets();
  standByForSelfCheck();
  offerXCard();
  endTurnKey.onPress(() => void attempt(async () => (await attention()).endHerTurn()));
  awaitedKey.onPress(() => void attempt(async () => (await attention()).goToAwaited()));
  if (game.user.isActiveGM && !welcomed.value && !isFromNewerRelease()) void openWelcome();
}

const openWelcome = async (): Promise<unknown> => (await import("./applications/welcome/window.ts")).openWelcome();

const openSelfCheck = async (): Promise<unknown> =>
  (await import("./applications/self-check/window.ts")).openSelfCheck();

const SETTINGS = [
  hostTab,
  hostLog,
  playerLog,
  dataVersion,
  welcomed,
  drafts,
  dialogFirst,
  showLevel,
  muted,
  music,
  seasons,
  besideMap,
  tourOffered,
  confirmChanges,
  showEnemyNumbers,
  settingsMenu("welcome", "fa-wand-magic-sparkles", openWelcome),
  numbersOffered,
  settingsMenu("newNumbers", "fa-scale-balanced", () => openNewNumbers()),
  settingsMenu("selfCheck", "fa-stethoscope", openSelfCheck),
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
    for (const key of [xCardKey, endTurnKey, awaitedKey]) key.register();
    games.forEach(registerGame);
    replaceStatuses(games.flatMap((each) => each.statuses ?? []));
    listenForCommands([
      { name: "x", run: () => Promise.resolve(raiseXCard()) },
      ...games.flatMap((each) => each.chatCommands ?? []),
    ]);
    CONFIG.TextEditor.enrichers.push(INLINE_LINKS);

    const rolls = [CheckRoll, ...games.flatMap((each) => each.rolls ?? [])];
    const apis = Object.fromEntries(games.map((each) => [each.id, gameApi(each)]));
    publishApi({
      rolls: Object.fromEntries(rolls.map((roll) => [roll.name, roll])),
      ...apis,
      current: () => apis[currentGame()],
      openSelfCheck: () => attempt(openSelfCheck),
      ...lazyCalls(() => import("./applications/self-check/run.ts"), { selfCheck: [] }),
      odds: ODDS_API,
      runMacro,
      raiseXCard,
    });

    const partials = [...PARTIALS.map((name) => `core/${name}`), ...games.flatMap((each) => each.partials ?? [])];
    loadPartials(partials);
  });
  Hooks.once("ready", watchTable);
  onBabeleInit("lang/babele");
  followMessages();
  followActors();
  askForReloadWhenStale();
  onCoreHook("preImportAdventure", keepWhatIsThere);
  Hooks.on("hotbarDrop", (bar, data, slot) => bar.locked || dropOnHotbar(data, slot));
  Hooks.on("renderActorDirectory", decorateDirectory);
  Hooks.on("renderCompendiumDirectory", hideIdlePacks);
  Hooks.on("renderCombatTracker", decorateTracker);
  Hooks.on("createChatMessage", (message) => void diceAtRest(message).then(() => redrawRelated(message)));
  Hooks.on("deleteChatMessage", redrawRelated);
}
