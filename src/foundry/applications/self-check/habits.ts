/** The checks that go through Foundry's own windows, its importer, its canvas and a second user. */
import { addParty, addToBattle } from "../../battle/roster.ts";
import { target, targetedIds, untarget } from "../../battle/targets.ts";
import { allGames } from "../../games/registry.ts";
import { adventureOf, openSheet, sourceOf, update } from "../../helpers/boundary.ts";
import { DEFEAT_MARK } from "../../helpers/statuses.ts";
import { enqueue } from "../../sockets/host.ts";
import { sendCommand } from "../../sockets/send.ts";
import type { Assumption } from "./assumptions.ts";
import {
  eventually,
  expectThat,
  inNewWindow,
  must,
  scratchActor,
  scratchCombat,
  scratchScene,
  Skipped,
} from "./scratch.ts";
import { probe } from "./standby.ts";

interface Sheet {
  element: HTMLElement;
  changeTab(tab: string, group: string): void;
  close(): Promise<unknown>;
}

async function withSheet(actor: Actor.Implementation, work: (sheet: Sheet) => Promise<unknown>): Promise<void> {
  const sheet = actor.sheet as unknown as Sheet;
  // A new actor's sheet opens in edit mode.
  await openSheet(actor, { renderContext: "createActor" });
  try {
    await work(sheet);
  } finally {
    // An editor that was left open would make the sheet ask first.
    sheet.element.querySelector("prose-mirror")?.remove();
    await sheet.close();
  }
}

/** She and a copy of a foe in a battle, placed on a scratch scene. */
async function placedBattle(
  hero: Actor.Implementation,
): Promise<{ combat: Combat.Implementation; scene: Scene.Implementation }> {
  const { id, load } = must(allGames()[0], "game");
  const { roster } = (await load()).battle;
  const [scene, combat] = [await scratchScene(hero.name), await scratchCombat()];
  await addParty(roster, combat, [hero]);
  await addToBattle(roster, combat, await scratchActor(must(roster.packs[0], "pack of enemies")), 1);
  await sendCommand(id, "placeOnScene", { battle: combat.uuid, scene: scene.id });
  return { combat, scene };
}

export const HABITS: Record<string, Assumption> = {
  "a sheet's form is submitted": (actor) =>
    withSheet(actor, ({ element }) => {
      const field = must(element.querySelector<HTMLInputElement>("input[name=name]"), "name field");
      const name = (field.value = `${actor.name} 2`);
      field.dispatchEvent(new Event("change", { bubbles: true }));
      return eventually("her new name being saved", () => actor.name === name);
    }),

  "an editor saves its text": (actor) =>
    withSheet(actor, async (sheet) => {
      const editor = must(sheet.element.querySelector("prose-mirror"), "editor");
      sheet.changeTab(must(editor.closest<HTMLElement>(".tab")?.dataset.tab, "tab with the editor"), "primary");
      must(editor.querySelector("button"), "button that opens the editor").click();
      const text = await eventually("the editor opening", () =>
        editor.querySelector<HTMLElement>("[contenteditable=true]"),
      );
      const word = foundry.utils.randomID();
      (text.querySelector("p") ?? text).append(word);
      // The editor reads what has changed in the page a moment later.
      await new Promise((resolve) => setTimeout(resolve, 100));
      const save = editor.querySelector<HTMLElement>("[data-action=save]");
      if (!save) throw new Skipped("the editor's Save button was not found, so try saving a biography by hand");
      save.click();
      await eventually("the text being saved", () => String(sourceOf(actor, "system.biography")).includes(word));
    }),

  "an Adventure's import adds what is missing and replaces nothing": async (actor) => {
    const [stored, missing] = [actor.toObject(), foundry.utils.randomID()];
    const actors = [
      { ...stored, name: `${actor.name} 2` },
      { ...stored, _id: missing },
    ];
    const adventure = adventureOf({ _id: foundry.utils.randomID(), name: actor.name, actors });
    const keep = await inNewWindow(".mh-import [data-action=keep]", () => adventure.import({ dialog: true }));
    keep.click();
    await eventually("the missing actor being added", () => game.actors.has(missing));
    expectThat("the name of the one who was there", game.actors.get(actor.id ?? "")?.name, stored.name);
  },

  "a player's request reaches the host under her name": async () => {
    const player = game.users.find(({ active, isGM }) => active && !isGM)?.id;
    if (!player) throw new Skipped("no player is connected");
    const answer = await probe(player);
    if (answer !== player) throw new Error(game.users.has(answer) ? "the host heard another user" : answer);
  },

  "a battle is placed on a scene, and its tokens follow the rules": async (hero) => {
    const { combat, scene } = await placedBattle(hero);
    const tokens = combat.combatants.contents.map(({ token }) => must(token, "token of a combatant"));
    const [hers, its] = [true, false].map((linked) =>
      must(
        tokens.find(({ actorLink }) => actorLink === linked),
        "token",
      ),
    );
    expectThat("the number of tokens, and her sight", [scene.tokens.size, hers?.sight.enabled], [2, true]);
    const foe = must(its?.actor, "actor of the foe's token");
    await update(foe, { "system.hp.value": 0 });
    await eventually("the foe being marked as defeated", () => its?.actor?.effects.has(DEFEAT_MARK));
    const bar = its?.getBarAttribute("bar1");
    expectThat("its bar", [bar?.attribute, bar?.value], ["hp", 0]);
    await combat.combatants.find(({ token }) => token === its)?.delete();
    await TokenDocument.implementation.createCombatants(
      tokens.filter((each) => each === its),
      { combat },
    );
    expectThat("the combatants after toggling it out and in", combat.combatants.size, 2);
  },

  "the turn stays with her when someone earlier in the order leaves": async (hero) => {
    const { roster } = (await must(allGames()[0], "game").load()).battle;
    const combat = await scratchCombat();
    await addParty(roster, combat, [hero]);
    await addToBattle(roster, combat, await scratchActor(must(roster.packs[0], "pack of enemies")), 2);
    await combat.startCombat();
    await combat.nextTurn();
    const [first, acting] = combat.turns;
    expectThat("whose turn came second", combat.combatant?.id, must(acting, "second combatant").id);
    await first?.delete();
    // The host catches up with the removal in its own time.
    await enqueue(() => Promise.resolve());
    expectThat("whose turn it was after the removal", combat.combatant?.id, acting?.id);
  },

  "picking someone on the board targets her token": async (hero) => {
    const viewed = canvas.ready ? canvas.scene : null;
    if (!viewed) throw new Skipped("no scene is in view");
    const { scene } = await placedBattle(hero);
    await scene.view();
    try {
      const token = await eventually(
        "her token being drawn",
        () => canvas.ready && canvas.tokens?.placeables.find(({ actor }) => actor === hero),
      );
      target(hero.uuid);
      expectThat("her token being targeted", game.user.targets.has(token), true);
      untarget(hero.uuid);
      expectThat("her being targeted afterwards", targetedIds().includes(hero.uuid), false);
    } finally {
      await viewed.view();
    }
  },
};
