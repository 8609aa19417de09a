/** A short scene of one game, played by scratch characters through the same steps as the table's. */
import { readRequest } from "../../../engine/choice-request.ts";
import { cardOf } from "../../battle/card.ts";
import { readTurnState } from "../../battle/combats.ts";
import { addParty } from "../../battle/roster.ts";
import { cardPath } from "../../data/stored-names.ts";
import type { GameDefinition } from "../../games/definition.ts";
import { sourceOf } from "../../helpers/boundary.ts";
import { sendRequest } from "../../sockets/send.ts";
import { expectThat, inNewWindow, must, scratchActor, scratchCombat } from "./scratch.ts";

export async function rehearse({ id, load }: GameDefinition): Promise<void> {
  const { battle, party } = await load();
  const { roster } = battle;
  const hero = await scratchActor(roster.heroPack);
  const hpOf = (actor: Actor.Implementation): number => Number(foundry.utils.getProperty(actor, "system.hp.value"));
  const foe = await scratchActor(
    must(roster.packs[0], "pack of enemies"),
    (actor) => actor.items.size > 0 && actor.items.size < 5,
  );
  must(await must(party.calls()[0], "check").roll(hero, { messageMode: "self" }), "card for a check");

  const combat = await scratchCombat();
  await addParty(roster, combat, [hero, foe]);
  await combat.startCombat();
  const first = readTurnState(combat).turn;
  expectThat("the round and the number in its order", [combat.round, readTurnState(combat).order.length], [1, 2]);
  await combat.nextTurn();
  expectThat("whose turn came next", readTurnState(combat).turn, first === hero.uuid ? foe.uuid : hero.uuid);
  await combat.nextTurn();
  expectThat("the round after both turns", combat.round, 2);

  const before = hpOf(foe);
  const harm = readRequest({ kind: "harm", battle: combat.uuid, targets: [foe.uuid], option: "20" });
  const message = must(await sendRequest(id, harm, "self"), "card for damage");
  const card = must(cardOf(message), "record on the card");
  // The hit may wait for the enemy's answer or for the GM. If it does not, these are refused.
  for (const kind of ["take", "confirm"])
    await sendRequest(id, { kind, card: card.id, by: kind === "take" ? foe.uuid : "", option: "hp" }).catch(() => null);
  expectThat("the enemy being hurt", hpOf(foe) < before, true);
  must((await message.renderHTML()).querySelector(".mh-step"), "drawing of the card");
  await sendRequest(id, { kind: "undo", card: card.id });
  expectThat(
    "its HP after an undo, and the card's mark",
    [hpOf(foe), sourceOf(message, cardPath("undone"))],
    [before, "undo"],
  );

  let ending: Promise<unknown> = Promise.resolve();
  (await inNewWindow("dialog [data-action=yes]", () => (ending = combat.endCombat()))).click();
  await ending;
  expectThat("the battle being there after one Yes to endCombat", game.combats.has(combat.id ?? ""), false);
}
