/** Searching as people type: by the starts of words, whatever their case, accents or kana. */
import MiniSearch from "minisearch";
import { MAX_TEXT } from "../../engine/util/loose.ts";
import { plainName } from "../../engine/util/typed-input.ts";

const KATAKANA_OFFSET = 0x60;

const JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}ー]/u;
const WORDS = /[\p{sc=Han}\p{sc=Hiragana}ー]+|(?:(?![\p{sc=Han}\p{sc=Hiragana}ー])[\p{L}\p{N}])+/gu;

const folded = (text: string): string =>
  plainName(text)
    .normalize("NFC")
    .replace(/['’]/g, "")
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET));

/** Japanese has no spaces, so each character begins a word of two. */
const tokenize = (text: string): string[] =>
  (folded(text).match(WORDS) ?? []).flatMap((word) =>
    JAPANESE.test(word) ? [...word].map((_, place, all) => all.slice(place, place + 2).join("")) : word,
  );

export interface Searchable {
  name: string;
  /** Whatever else it can be found by. */
  text: string;
}

/** Gives those that have every word, the best first. With nothing typed, it gives them all in their own order. */
export function searcher<Each>(all: readonly Each[], read: (each: Each) => Searchable): (typed: string) => Each[] {
  let index: MiniSearch | undefined;
  return (typed) => {
    if (!tokenize(typed).length) return [...all];
    if (!index) {
      index = new MiniSearch({
        fields: ["name", "text"],
        tokenize,
        searchOptions: { prefix: true, combineWith: "AND", boost: { name: 8 } },
      });
      index.addAll(all.map((each, id) => ({ ...read(each), id })));
    }
    return index.search(typed.slice(0, MAX_TEXT)).flatMap(({ id }) => all[Number(id)] ?? []);
  };
}
