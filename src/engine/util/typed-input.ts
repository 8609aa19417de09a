/** Full-width digits, typographic minus signs, the long-vowel mark on a Japanese minus key and spaces are what keyboards and pasted text ordinarily produce. */
function tidy(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/[−–—ー]/g, "-")
    .replace(/(?<!\d)\s+|\s+$/g, "");
}

export function readInteger(typed: string): number | null {
  const text = tidy(typed);
  return /^[+-]?\d{1,9}$/.test(text) ? Number(text) : null;
}

/** `+3` and `-2` change the value; `5` and `=-2` set it. Anything else gives `null`. */
export function readResource(typed: string, current: number): number | null {
  const text = tidy(typed);
  const amount = readInteger(text.replace(/^=/, ""));
  if (amount === null) return null;
  return /^[+-]/.test(text) ? current + amount : amount;
}

/** A name with its letter case, accents and spacing taken out, for comparing what people type. */
export function plainName(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .trim()
    .replace(/\s+/g, " ");
}
