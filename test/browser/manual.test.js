// The manual's worked rounds and tables of odds say what the game does.
import { existsSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { planChance } from "../../src/engine/odds/d6-plan.ts";
import { poolChance } from "../../src/games/garden/rules/success-pool.ts";
import { test } from "./fixtures.js";
import { catgirlRound, crisisRound, gardenRound } from "./worked-rounds.js";
import { inWorld } from "./worlds.js";

const manual = (page) => readFileSync(`docs/manual/${page}.md`, "utf8");

test.for([
  ["crisis", crisisRound],
  ["garden", gardenRound],
  ["catgirl", catgirlRound],
])("the worked round of %s goes as its page says", ([page, playRound], { host }) =>
  inWorld(host, {}, async (table) => {
    const [gm, player, player2] = [await table.seat("gm"), await table.seat("player1"), await table.seat("player2")];
    const phrases = await playRound({ gm, player, player2 }, () => {});
    const text = manual(page).replace(/\s+/g, " ");
    // "is back at 1" must not pass for "is back at 12".
    const says = (phrase) => new RegExp(`(?<!\\d)${phrase.replace(/[.+]/g, "\\$&")}(?!\\d)`).test(text);
    expect(phrases.filter((phrase) => !says(phrase))).toEqual([]);
    const pictures = [...text.matchAll(/\]\((pictures\/.+?)\)/g)].map(([, path]) => path);
    expect(pictures.filter((path) => !existsSync(`docs/manual/${path}`))).toEqual([]);
  }),
);

const check = (target, bonus) => planChance({ dice: 2, modifiers: [{ value: bonus }] }, target);
const numberIn = (text) => Number(/\d+/.exec(text)[0]);

test.for([
  ["crisis", "Target", check],
  ["crisis", "Charaloss dice", (dice, sp) => planChance({ dice, modifiers: [] }, sp)],
  ["garden", "Successes", (needed, dice) => poolChance(dice, needed)],
  ["catgirl", "Difficulty", check],
])("the odds of %s by %s are exact", ([page, corner, chance]) => {
  const table = manual(page)
    .split("\n\n")
    .find((block) => block.startsWith(`| ${corner} |`));
  const [head, , ...rows] = table.split("\n").map((line) => line.slice(2, -2).split(" | "));
  const first = rows[0].findIndex((cell) => cell.endsWith("%"));
  const exact = (row) =>
    head.slice(first).map((column) => `${Math.round(chance(numberIn(row[first - 1]), numberIn(column)) * 1000) / 10}%`);
  expect(rows.map((row) => row.slice(first))).toEqual(rows.map(exact));
});
