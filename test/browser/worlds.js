// For tests that play in another world than the usual one.
import { expect } from "vitest";
import { sparringWorld } from "./sparring.js";

export async function inWorld(host, served, play) {
  const table = await host.newTable({ served });
  await play(table);
  await table.close();
  expect(table.problems, table.problems[0]).toEqual([]);
}

export const emptyWorld = () => ({
  world: { User: sparringWorld().world.User.map((user) => ({ ...user, character: null })) },
});
