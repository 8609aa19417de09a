// Logs a user in to a running Foundry world through its join page.

const READY_MS = 120_000;

/** Up to build 14.366 the user is chosen from a list. Later builds have her name typed. */
export async function join(page, { url, name, password }) {
  await page.goto(new URL("join", url).href);
  if (!/\/join\/?$/.test(new URL(page.url()).pathname))
    throw new Error(`${url} led to ${page.url()}, not to a join page. Launch the world first.`);
  const [list, typed] = [page.locator("select[name=userid]"), page.locator("[name=username]")];
  await list.or(typed).waitFor();
  if (await list.count()) {
    const free = (await list.locator("option:not([disabled])").allTextContents()).map((each) => each.trim());
    if (!free.includes(name)) throw new Error(`"${name}" is not a user of this world, or is logged in already.`);
    await list.selectOption({ label: name });
  } else await typed.fill(name);
  if (password) await page.locator("input[type=password]").first().fill(password);
  await list.or(typed).evaluate(({ form }) => form.requestSubmit(form.querySelector("[name=join]")));
  await page.waitForURL(/\/game\/?$/).catch(() => {
    throw new Error(`"${name}" was not let in. Check the name and the password.`);
  });
  await page.waitForFunction(() => globalThis.game?.ready, null, { timeout: READY_MS });
  const system = await page.evaluate(() => game.system.id);
  if (system !== "magical-heroines") throw new Error(`This world's system is ${system}, not magical-heroines.`);
}
