import { expect, test } from "vitest";
import { searcher } from "../../src/foundry/helpers/search.ts";

const ENTRIES = [
  { name: "Comet Lance", text: "A crème brûlée of light" },
  { name: "Joker’s Deck", text: "Cuts like a lance" },
  { name: "ガラスの大聖堂", text: "2d6ダメージ" },
];
const find = searcher(ENTRIES, (each) => each);

test.each([
  ["  LAN ", [0, 1]],
  ["ｃｏｍｅｔ lance", [0]],
  ["creme BRULEE", [0]],
  ["joker's", [1]],
  ["ｶﾞﾗｽ", [2]],
  ["がらす", [2]],
  ["聖堂", [2]],
  ["２Ｄ６ だめ", [2]],
  ["カラス", []],
  ["(*", [0, 1, 2]],
])("%s finds %j, a name before a description", (typed, places) => {
  expect(find(typed).map((each) => ENTRIES.indexOf(each))).toEqual(places);
});
