// One walk through each game's screens serves every check that needs them all.
import axe from "axe-core";
import { expect } from "vitest";
import { test } from "./fixtures.js";
import { tour, TOURS } from "./tour.js";

const mark = (value) =>
  typeof value === "string"
    ? `⟦${value.replaceAll(" | ", "⟧ | ⟦")}⟧`
    : Object.fromEntries(Object.entries(value).map(([key, each]) => [key, mark(each)]));

/** The interface's text, and the names that may stand in it untranslated. */
function textOnScreen() {
  const texts = [];
  for (const element of document.querySelectorAll(
    ".magical-heroines :not(.window-header *, .mh-prose *, [name=mode] *, [name=player] *, .mh-pick__story, textarea, .mh-welcome option, .mh-tactics, [data-key=tactics], .mh-episode__words > :not(small), .mh-season__head h3, .mh-browser small, .mh-her-title, .mh-card__title, .mh-call)",
  )) {
    texts.push(...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data));
    texts.push(
      ...["aria-label", "data-tooltip-text", "placeholder", "alt"].map((name) => element.getAttribute(name) ?? ""),
    );
  }
  const own = (actor) => [
    actor.name,
    ...["other.name", "title", "phrase", "flower", "jewel", "costume"].flatMap(
      (path) => foundry.utils.getProperty(actor._source.system, path) || [],
    ),
    ...Object.values(actor._source.system.characteristics ?? {}).map((each) => each.name),
    ...actor.items.map((item) => item.system.description.replace(/<[^>]*>/g, "")).filter(Boolean),
    ...actor.items.map((item) => item.name),
    ...Object.values(actor._source.system.emotions ?? {}).map((each) => each.name),
  ];
  return { texts: texts.filter((text) => text.trim()), names: game.actors.contents.flatMap(own) };
}

/** Foundry calls a window's `actions` by name, so a button that names none of them does nothing. */
function deadButtons() {
  return [...foundry.applications.instances.values()].flatMap(({ element, options }) =>
    [...element.querySelectorAll(".magical-heroines .window-content [data-action]")]
      .map(({ dataset }) => dataset.action)
      .filter((name) => name !== "tab" && !options.actions[name]),
  );
}

/** Checks what has changed on this page since it was last checked, in dark windows on a light page and the reverse. */
async function violationsOnScreen() {
  const checked = (globalThis.checked ??= new Set());
  const subjects = [
    ...document.querySelectorAll(
      ".magical-heroines .window-content, .mh-x-card, .mh-x-button, .mh-doomsday, .chat-message:nth-last-child(-n + 6) .message-content",
    ),
  ].filter(({ outerHTML }) => checked.size < checked.add(outerHTML).size);
  const found = [];
  // Only the rules about colour can tell one theme from the other.
  for (const [inner, outer, runOnly] of [
    ["dark", "light", ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]],
    ["light", "dark", ["color-contrast", "link-in-text-block"]],
  ]) {
    document.body.className = `theme-${outer}`;
    for (const each of document.querySelectorAll(".application, .chat-log")) {
      each.classList.remove(`theme-${outer}`);
      each.classList.add("themed", `theme-${inner}`);
    }
    const window = document.querySelector(".application.magical-heroines");
    if (window && getComputedStyle(window).colorScheme !== inner) found.push(`a ${inner} window has the other scheme`);
    if (!subjects.length) continue;
    const options = { runOnly, resultTypes: ["violations"], selectors: false };
    const { violations } = await globalThis.axe.run(subjects, options);
    found.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${inner} ${id}: ${html}`)));
  }
  return found;
}

test.for(Object.keys(TOURS))(
  "all of %s comes from the language file, and is legible and labelled in either mix of themes",
  async (name, { table }) => {
    await table.context.route("**/lang/en.json", async (route) =>
      route.fulfill({ json: mark(await (await route.fetch()).json()) }),
    );
    const seats = {
      gm: await table.seat("gm"),
      player: await table.seat("player1"),
      player2: await table.seat("player2"),
    };
    await table.context.unrouteAll();
    for (const page of Object.values(seats)) await page.evaluate(axe.source);
    const entries = await seats.gm.evaluate(async () =>
      (await Promise.all(game.packs.map((pack) => pack.getIndex()))).flat().map(({ name }) => name),
    );
    const known = new Set(["The first monster is defeated.", ...entries]);
    const [unmarked, violations] = [new Set(), new Set()];
    let marked = 0;
    await tour(name, seats, async (page) => {
      const { texts, names } = await page.evaluate(textOnScreen);
      for (const name of names) known.add(name);
      const longestFirst = [...known].sort((a, b) => b.length - a.length);
      for (const text of texts) {
        marked += text.includes("⟦");
        let rest = text;
        while (/⟦[^⟦⟧]*⟧/.test(rest)) rest = rest.replace(/⟦[^⟦⟧]*⟧/g, "");
        if (/\p{L}{2}/u.test(rest && longestFirst.reduce((left, name) => left.replaceAll(name, ""), rest)))
          unmarked.add(text);
      }
      for (const each of await page.evaluate(violationsOnScreen)) violations.add(each);
      for (const each of await page.evaluate(deadButtons)) violations.add(`no action is named ${each}`);
    });
    expect([...unmarked]).toEqual([]);
    expect(marked).toBeGreaterThan(500);
    expect([...violations]).toEqual([]);
  },
);
