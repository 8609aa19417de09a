/** Makes a page of each game's player aid, which prints on one sheet. */
import { marked } from "marked";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { compile } from "sass";
import { GAMES } from "../balance/seasons.ts";
import { writeText } from "./files.ts";

export async function writeAids(manual: string, folder: string): Promise<void> {
  const { css } = compile("styles/aid.scss", { style: "compressed", charset: false });
  for (const game of GAMES) {
    // On paper a link is only its words.
    const text = (await readFile(join(manual, `aid-${game}.md`), "utf8")).replace(/\[([^\]]+)\]\([^)]+\)/g, "$1");
    const head = `<meta charset="utf-8"><title>${/^# (.*)/.exec(text)?.[1]}</title><style>${css}</style>`;
    await writeText(
      join(folder, `${game}.html`),
      `<!doctype html><html lang="en">${head}<body class="${game}">${await marked(text)}`,
    );
  }
}
