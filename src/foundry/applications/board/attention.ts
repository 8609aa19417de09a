/** What a battle is waiting for from this user: telling her of it, and taking her to it. */
import { turnKey } from "../../../engine/turn-state.ts";
import { Refusal } from "../../../engine/util/refusal.ts";
import { awaitedIn } from "../../battle/awaited.ts";
import { actorsIn, readTurnState, runningCombats } from "../../battle/combats.ts";
import { gameOfCombat, gameOfType, openBoard } from "../../games/registry.ts";
import { actorAt } from "../../helpers/boundary.ts";
import { escapeHtml, inform, t } from "../../helpers/text.ts";
import { allPages } from "../../helpers/windows.ts";
import { awaitedTitle, isHers } from "./awaited.ts";
import { focusNextChoice } from "./focus.ts";
import { awaitedKey } from "./keys.ts";

interface Call {
  key: string;
  text: string;
  combat: Combat.Implementation;
}

const herBattles = (): Combat.Implementation[] =>
  runningCombats().filter((combat) => actorsIn(combat).some(({ isOwner }) => isOwner));

async function callsIn(combat: Combat.Implementation): Promise<Call[]> {
  const rows = (await awaitedIn(combat.uuid)).filter(({ by }) => isHers(actorAt(by)));
  const calls = rows.map((row) => ({
    key: row.key,
    text: t("MH.Board.AwaitsYou", { title: awaitedTitle(row) }),
    combat,
  }));
  const actor = combat.combatant?.actor;
  if (!actor || !isHers(actor) || gameOfType(actor.type)?.isOut(actor)) return calls;
  const key = `${combat.uuid} ${turnKey(readTurnState(combat))}`;
  return [...calls, { key, text: t("MH.Board.YourTurn", { name: actor.name }), combat }];
}

const allCalls = async (): Promise<Call[]> => (await Promise.all(herBattles().map(callsIn))).flat();

let told = new Set<string>();

/** An open board says it all already. */
export async function giveNotice(): Promise<void> {
  const calls = await allCalls();
  const fresh = calls.filter(({ key }) => !told.has(key));
  told = new Set(calls.map(({ key }) => key));
  const { keys } = awaitedKey;
  if (allPages().some((page) => page.querySelector(".mh-board:not(.minimized)"))) return;
  for (const { text } of fresh) ui.notifications.info(escapeHtml(keys ? t("MH.Board.Notice", { text, keys }) : text));
}

export async function goToAwaited(): Promise<void> {
  const [call] = await allCalls();
  if (!call) return inform("MH.Board.NothingAwaits");
  await openBoard(gameOfCombat(call.combat)?.id ?? "", call.combat);
  for (const page of allPages()) focusNextChoice(page.querySelector<HTMLElement>(".mh-board"));
}

export async function endHerTurn(): Promise<void> {
  const combat = herBattles().find(({ combatant }) => combatant?.actor?.isOwner);
  if (!combat) throw new Refusal("MH.Board.NotYourTurn");
  await combat.nextTurn();
}
