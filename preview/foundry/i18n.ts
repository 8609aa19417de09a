import type { Data } from "../server/protocol.ts";
import { strict } from "./strict.ts";
import { getProperty, mergeObject } from "./utils.ts";

const translations: Data = {
  CHAT: {
    MODES: { public: "Public", gm: "Private to GMs", blind: "Blind to GMs", self: "Only to self", ic: "In character" },
  },
  EFFECT: { StatusDead: "Dead" },
};

export function addTranslations(more: Data): void {
  mergeObject(translations, more);
}

const lang = new URLSearchParams(location.search).get("lang")?.trim().toLowerCase() || "en";

export const i18n = strict("game.i18n", {
  lang,

  has: (key: string): boolean => typeof getProperty(translations, key) === "string",

  getListFormatter: ({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat =>
    new Intl.ListFormat(lang, { style, type }),

  /** A missing key comes back unchanged and unfilled. The preview also logs it, so that tests notice. */
  localize(key: string, data: Data = {}): string {
    const text = getProperty(translations, key);
    if (typeof text === "string")
      return text.replace(/\{(\w+)\}/g, (whole, word: string) => (word in data ? String(data[word]) : whole));
    if (/^(MH|TYPES)\.\S+$/.test(key)) console.error(`No translation for ${key}`);
    return key;
  },
});
