// Watching the show, for tests and pictures to share.

/** Records each cut-in, sound and `action` hook from now on. The function that it gives reads and empties one list. */
export async function watchShow(page) {
  await page.keyboard.press("Shift");
  await page.evaluate(() => {
    const seen = (globalThis.seen = { cutIns: [], sounds: [], actions: [], effects: [] });
    const note = (node) => {
      if (node.matches?.(".mh-cut-in"))
        seen.cutIns.push({
          kind: /mh-cut-in--(\w+)/.exec(node.className)[1],
          calm: node.matches(".mh-cut-in--calm"),
          text: node.textContent.replace(/\s+/g, " ").trim(),
        });
      if (node.matches?.(".mh-effects"))
        seen.effects.push(...[...node.children].map((each) => each.textContent || each.className.split("--")[1]));
    };
    new MutationObserver((changes) => changes.flatMap(({ addedNodes }) => [...addedNodes]).forEach(note)).observe(
      document.body,
      { childList: true, subtree: true },
    );
    HTMLMediaElement.prototype.play = function () {
      seen.sounds.push(/(\w+)\.wav$/.exec(this.src)[1]);
      return Promise.resolve();
    };
    Hooks.on("magical-heroines.action", ({ game, actor, item, targets, events, message }) =>
      seen.actions.push([
        game,
        actor.name,
        item?.name,
        targets.map(({ name }) => name),
        events.map(({ kind }) => kind),
        Boolean(message.id),
      ]),
    );
  });
  return async (list, atLeast = 0) => {
    await page.waitForFunction(([list, atLeast]) => globalThis.seen[list].length >= atLeast, [list, atLeast]);
    return page.evaluate((list) => globalThis.seen[list].splice(0), list);
  };
}

export const setShow = (page, key, value) =>
  page.evaluate(async ([key, value]) => void (await game.settings.set("magical-heroines", key, value)), [key, value]);

export const titleCard = (gm, title = "The End") =>
  gm.evaluate(async (title) => void (await game.system.api.crisis.showTitle(title)), title);

export const transform = (page, name, transformed) =>
  page.evaluate(
    async ([name, transformed]) =>
      void (await game.system.api.crisis.transform(game.actors.getName(name), { transformed })),
    [name, transformed],
  );
