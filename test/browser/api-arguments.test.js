import { expect } from "vitest";
import { test } from "./fixtures.js";
import { AKARI } from "./play.js";

/** Gives each call that threw. A refusal is shown instead, and gives `null`. */
async function callWrongly(name) {
  const { api } = game.system;
  const actor = game.actors.getName(name);
  const own = {
    crisis: actor,
    garden: game.actors.find(({ type }) => type === "knight"),
    catgirl: game.actors.find(({ type }) => type === "avenger"),
  };
  const combat = await Combat.implementation.create({});
  const calls = Object.entries(own).flatMap(([id, hers]) => [
    ...Object.entries(api[id]).map(([key, call]) => [`${id}.${key}`, call, hers]),
    ...["use", "show"].map((key) => [`${id} item.${key}`, (options) => hers.items.contents.at(-1)[key](options), null]),
    [
      `${id} rollCheck`,
      (...given) => hers.rollCheck(...given),
      { crisis: "body", garden: "drive", catgirl: "bod" }[id],
    ],
  ]);
  const thrown = [];
  // With nothing wrong but null options, a call may go ahead and ask a question.
  const refusing = setInterval(() => document.querySelector("dialog [data-action=no]")?.click(), 20);
  for (const [label, call, first] of [...calls, ["runMacro", api.runMacro, null]])
    for (const [given, words] of [
      [[], "nothing"],
      [[null], "null"],
      [[name], "a name"],
      [[{}], "{}"],
      [[[undefined]], "[undefined]"],
      [[first, null], "null options"],
      ...(label.includes(".") && !label.includes("item") ? [[[combat, name], "a combat and a name"]] : []),
    ])
      try {
        await call(...given);
      } catch (error) {
        thrown.push(`${label} with ${words}: ${error}`);
      }
  clearInterval(refusing);
  return thrown;
}

test("no call of the API throws when a macro gives it the wrong things", async ({ gm }) => {
  expect(await gm.evaluate(callWrongly, AKARI)).toEqual([]);
});
