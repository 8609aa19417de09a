/** What the system assumes of Foundry, each tried on scratch documents. docs/dev/foundry.md has the evidence. */
import { CheckRoll } from "../../dice/check-roll.ts";
import { allGames } from "../../games/registry.ts";
import {
  createActors,
  createEmbedded,
  currentMessageMode,
  deletion,
  modifyBatch,
  openSheet,
  sourceOf,
  statusEntries,
  update,
} from "../../helpers/boundary.ts";
import { RULES_UUID } from "../../helpers/rules-pages.ts";
import { setStatuses } from "../../helpers/statuses.ts";
import { flagPath, renderTemplate, SYSTEM_ID } from "../../helpers/system.ts";
import { enrich, t } from "../../helpers/text.ts";
import { expectThat, must, scratchFlag, scratchScene } from "./scratch.ts";

export type Assumption = (actor: Actor.Implementation) => unknown;

const valueAt = (actor: Actor.Implementation, path: string): unknown => foundry.utils.getProperty(actor, path);

const HP = "system.hp.value";

/** Their names go into a bug report, so they are not translated. Each is given an actor of its own. */
export const ASSUMPTIONS: Record<string, Assumption> = {
  "phrases and templates load": async () => {
    expectThat("a phrase's key showing", t("MH.Roll.Hidden") === "MH.Roll.Hidden", false);
    expectThat("a template's text", (await renderTemplate("core/roll", { hidden: true })).includes("mh-card"), true);
  },
  "every pack has entries": async () => {
    const packs = game.packs.filter(({ collection }) => collection.startsWith(`${SYSTEM_ID}.`));
    for (const pack of packs)
      expectThat(`${pack.collection} being empty`, [...(await pack.getIndex())].length === 0, false);
    must(await fromUuid(RULES_UUID), "rules journal");
  },
  "a blank actor gets her token defaults": async ({ name, type }) => {
    const [blank] = await createActors([{ name, type, ...scratchFlag() }]);
    expectThat("her token being linked", sourceOf(must(blank, "actor"), "prototypeToken.actorLink"), true);
  },
  "a full pool is stored as null": async (actor) => {
    await update(actor, { [HP]: 1 });
    expectThat("HP", valueAt(actor, HP), 1);
    await update(actor, { [HP]: null });
    expectThat(
      "the stored and shown HP",
      [sourceOf(actor, HP), valueAt(actor, HP)],
      [null, valueAt(actor, "system.hp.max")],
    );
  },
  "updates merge, and _del deletes a key": async (actor) => {
    for (const key of ["a", "b"]) await update(actor, { [flagPath(`trial.${key}`)]: 1 });
    await update(actor, { [flagPath("trial.a")]: deletion() });
    expectThat("the flag", sourceOf(actor, flagPath("trial")), { b: 1 });
  },
  "an effect changes a number and not its source": async (actor) => {
    const [before, stored] = [Number(valueAt(actor, "system.hp.max")), sourceOf(actor, "system.hp.max")];
    await createEmbedded(actor, "ActiveEffect", [
      { name: actor.name, system: { changes: [{ key: "system.hp.max", type: "add", value: 2 }] } },
    ]);
    expectThat(
      "max HP and its source",
      [valueAt(actor, "system.hp.max"), sourceOf(actor, "system.hp.max")],
      [before + 2, stored],
    );
  },
  "statuses are given and ended": async (actor) => {
    const { id } = must(statusEntries()[0], "status");
    for (const wanted of [true, false]) {
      await setStatuses(actor, { [id]: wanted });
      expectThat(`having ${id}`, actor.statuses.has(id), wanted);
    }
  },
  "modifyBatch writes an actor and her items": async (actor) => {
    const item = must(actor.items.contents[0], "item");
    await modifyBatch([
      { documentName: "Item", parent: actor, action: "update", updates: [{ _id: item.id, name: "b" }] },
      { documentName: "Actor", parent: actor.parent, action: "update", updates: [{ _id: actor.id, [HP]: 2 }] },
    ]);
    expectThat("the item's name and her HP", [item.name, valueAt(actor, HP)], ["b", 2]);
  },
  "an unlinked token has HP of its own": async (actor) => {
    const scene = await scratchScene(actor.name);
    await scene.createEmbeddedDocuments("Token", [{ name: actor.name, actorId: actor.id, actorLink: false }]);
    const copy = must(scene.tokens.contents[0]?.actor, "actor of the token");
    await update(copy, { [HP]: 1 });
    expectThat("its HP and its base's", [valueAt(copy, HP), sourceOf(actor, HP)], [1, null]);
    expectThat("its UUID leading to it", (fromUuidSync(copy.uuid) as unknown) === copy, true);
  },
  "a roll keeps its class, its set-up and its mode": async (actor) => {
    const setup = {
      game: "core",
      title: {},
      name: actor.name,
      plan: { dice: 2, modifiers: [{ value: 3 }] },
      goal: { kind: "open" },
    } as const;
    const roll = CheckRoll.fromSetup(
      structuredClone({ ...setup, plan: { ...setup.plan, modifiers: [...setup.plan.modifiers] } }),
    );
    const message = must(await roll.post({ actor, mode: "self" }), "message");
    const [stored] = message.rolls;
    expectThat("the stored roll", stored instanceof CheckRoll && [stored.options.setup?.plan, stored.faces], [
      setup.plan,
      roll.faces,
    ]);
    expectThat(
      "its total",
      roll.total,
      roll.faces.reduce((total, face) => total + face, 3),
    );
    expectThat("its readers", message.whisper, [game.user.id]);
    must((await message.renderHTML()).querySelector(".message-content .mh-card"), "card in the message");
    must(currentMessageMode(), "message mode");
  },
  "a sheet opens, and is redrawn in place": async (actor) => {
    const sheet = actor.sheet as unknown as { element: HTMLElement; close(): Promise<unknown> };
    await openSheet(actor);
    try {
      const field = must(
        sheet.element.querySelector<HTMLInputElement>("[data-application-part] [data-resource=hp]"),
        "HP field",
      );
      await update(actor, { [HP]: 3 });
      await openSheet(actor);
      expectThat("the same field's value", field.isConnected && field.value, "3");
      expectThat(
        "its style sheet applying",
        getComputedStyle(must(field.closest(".mh-banner"), "banner")).display,
        "grid",
      );
    } finally {
      await sheet.close();
    }
  },
  "inline links are enriched": async (actor) =>
    expectThat("a link showing", (await enrich("<p>[[/damage 1]]</p>", actor)).includes("data-mh-link"), true),
  "the interface has the places that we add to": () => {
    for (const selector of ["#ui-top", "#actors .mh-tools"]) must(document.querySelector(selector), selector);
    for (const { actorTypes } of allGames())
      for (const type of Object.keys(actorTypes))
        must(foundry.utils.getProperty(CONFIG.Actor.dataModels, type), `model for ${type}`);
  },
};
