import { expect, test as base } from "vitest";
import { startHost } from "./host.js";

/* eslint-disable no-empty-pattern -- vitest reads a fixture's needs from its destructured parameter */

/** Each test gets a fresh world, and fails on any error in any tab. */
export const test = base.extend({
  host: [
    async ({}, use) => {
      const host = await startHost();
      await use(host);
      await host.stop();
    },
    { scope: "worker" },
  ],
  table: async ({ host }, use) => {
    const table = await host.newTable();
    await use(table);
    await table.close();
    expect(table.problems, table.problems[0]).toEqual([]);
  },
  gm: async ({ table }, use) => use(await table.seat("gm")),
  player: async ({ table }, use) => use(await table.seat("player1")),
  player2: async ({ table }, use) => use(await table.seat("player2")),
});
