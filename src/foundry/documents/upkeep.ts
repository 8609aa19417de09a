/** The host's answers to what is done outside the rules. */
import type { ChoiceRequest } from "../../engine/choice-request.ts";
import { worldActors } from "../battle/actors.ts";
import { actorsIn, allCombats } from "../battle/combats.ts";
import { finishPending } from "../battle/commit.ts";
import { battleOfCopy, dismissCopy, sweepCopies } from "../battle/copies.ts";
import { perform } from "../battle/perform.ts";
import { isStamped } from "../battle/step-log.ts";
import { awaitsMigration, DATA_VERSION, dataVersion, isFromNewerRelease } from "../data/data-version.ts";
import { gameOfCombat, gameOfType } from "../games/registry.ts";
import { actorAt, update, sourceOf } from "../helpers/boundary.ts";
import { attempt, escapeHtml, t } from "../helpers/text.ts";
import { enqueue, enqueueWithTimeout, isHost, takeOver } from "../sockets/host.ts";
import { listenForRequests } from "../sockets/requests.ts";
import { isMarkStale, updateMark } from "./defeat-mark.ts";

/** Every GM's tab hears each change. If the host has closed, the next request makes another tab take over. */
export function asHost(job: () => Promise<unknown>): void {
  if (isHost()) void attempt(() => enqueueWithTimeout(job));
}

export function tidy(gameId: string | undefined, choice: Partial<ChoiceRequest>): void {
  if (gameId && isHost())
    void perform({ game: gameId, choice: { kind: "tidy", ...choice }, mode: "public" }, game.user);
}

function markDefeat(actor: Actor.Implementation | null): void {
  if (actor && !actor.pack && isMarkStale(actor)) asHost(async () => actorAt(actor.uuid) && updateMark(actor));
}

function keepFace(actor: Actor.Implementation): void {
  if (sourceOf(actor, "system.look.face"))
    asHost(async () => (await import("../show/save-faces.ts")).saveFaces(actor.uuid));
}

function tidyCombat(combat: Combat.Implementation | null): void {
  if (combat?.round) tidy(gameOfCombat(combat)?.id, { battle: combat.uuid });
}

/** Foundry keeps the combatant of a deleted actor, which could be left holding the turn. */
async function dropAbsentees(): Promise<void> {
  for (const combat of allCombats()) {
    const absent = combat.combatants.filter(({ actorId }) => Boolean(actorId) && !game.actors.has(actorId ?? ""));
    const ids = absent.flatMap(({ id, actor }) => (actor ? [] : (id ?? [])));
    if (ids.length) await combat.deleteEmbeddedDocuments("Combatant", ids);
  }
}

/** Foundry leaves a player speaking as a character whom she has given up. She gets another of her own, if she has one. */
async function reassignCharacters(): Promise<void> {
  for (const user of game.users.filter(({ isGM }) => !isGM)) {
    const { character } = user;
    if (!character || character.testUserPermission(user, "OWNER")) continue;
    const hers = worldActors().filter(
      (each) => each.testUserPermission(user, "OWNER") && gameOfType(each.type)?.isHero(each),
    );
    const next = hers.find(({ type }) => type === character.type) ?? hers[0];
    await update(user, { character: next?.id ?? null });
  }
}

/** In the host's queue, and only there: a GM's second tab is the active GM too. */
async function bringUpToDate(): Promise<void> {
  if (!dataVersion.value) return dataVersion.set(String(DATA_VERSION));
  if (!awaitsMigration()) return;
  try {
    await (await import("../data/migrations.ts")).migrateWorld();
  } catch (error) {
    ui.notifications.error(escapeHtml(t("MH.Data.Failed", { cause: String(error) })), { permanent: true });
  }
}

export function keepUp(): void {
  listenForRequests();
  if (isFromNewerRelease()) return void ui.notifications.warn(escapeHtml(t("MH.Data.Newer")), { permanent: true });
  if (!game.user.isGM) return void enqueue(() => attempt(finishPending));
  // A tab that opens during a migration leaves it to the GM who is running it.
  if (!awaitsMigration() || game.user.isActiveGM)
    void takeOver().then(() => {
      if (isHost()) void enqueue(bringUpToDate);
      worldActors().forEach(keepFace);
      asHost(sweepCopies);
      allCombats().flatMap(actorsIn).forEach(markDefeat);
    });
  Hooks.on("userConnected", (user, connected) => {
    if (user.isGM && !connected && game.user.isActiveGM) void takeOver();
  });
  Hooks.on("updateActor", (actor, changed) => {
    const definition = gameOfType(actor.type);
    if (definition && !actor.pack && !isStamped(changed)) tidy(definition.id, { by: actor.uuid });
    if ("img" in changed || foundry.utils.getProperty(changed, "system.look")) keepFace(actor);
    if ("ownership" in changed) asHost(reassignCharacters);
    markDefeat(actor);
  });
  Hooks.on("createActor", keepFace);
  Hooks.on("createToken", ({ actor }) => markDefeat(actor));
  Hooks.on("updateCombat", (combat, changed) => void (isStamped(changed) || tidyCombat(combat)));
  Hooks.on("createCombatant", ({ parent }) => tidyCombat(parent));
  Hooks.on("updateCombatant", ({ parent }) => tidyCombat(parent));
  Hooks.on("deleteCombatant", ({ parent, actor, token }) => {
    // A copy that is only toggled out of the battle keeps its token, and may be toggled back.
    if (actor && !token && battleOfCopy(actor) === parent?.uuid) asHost(() => dismissCopy(actor));
    tidyCombat(parent);
  });
  Hooks.on("deleteActor", () => asHost(dropAbsentees));
  Hooks.on("deleteCombat", (combat) => {
    asHost(sweepCopies);
    actorsIn(combat).forEach(markDefeat);
  });
}
