/** Writes the system to `dist/`, and the preview site and the command to `build/`. */
import { cp, readFile, rm } from "node:fs/promises";
import { compile } from "sass";
import { build } from "vite";
import packageJson from "../package.json" with { type: "json" };
import manifest from "../system.json" with { type: "json" };
import { writeText } from "./build/files.ts";
import { getProperty } from "../preview/foundry/utils.ts";
import { writeAids } from "./build/aids.ts";
import { OTHER_LANGUAGES, writeBabele } from "./build/babele.ts";
import { writeFixedIcons } from "./build/icons.ts";
import { rulesJournal, seasonPlans } from "./build/journals.ts";
import { readLanguage } from "./build/languages.ts";
import { compilePacks, writePack } from "./build/packs.ts";
import { buildPreview } from "./build/preview.ts";
import { backdropScenes } from "./build/scenes.ts";
import { writeSounds } from "./build/sounds.ts";
import { missingFiles } from "./cli/manifest.ts";

const COPIES = {
  templates: "templates",
  backdrops: "art/backdrops",
  "fonts/bangers.woff2": "node_modules/@fontsource/bangers/files/bangers-latin-400-normal.woff2",
  "licenses/bangers.txt": "node_modules/@fontsource/bangers/LICENSE",
  LICENSE: "LICENSE",
  "api.d.ts": "types/api.d.ts",
  "CREDITS.md": "CREDITS.md",
  "fonts/cinzel.woff2": "node_modules/@fontsource/cinzel/files/cinzel-latin-700-normal.woff2",
  "fonts/cinzel-extended.woff2": "node_modules/@fontsource/cinzel/files/cinzel-latin-ext-700-normal.woff2",
  "licenses/cinzel.txt": "node_modules/@fontsource/cinzel/LICENSE",
  "licenses/minisearch.txt": "node_modules/minisearch/LICENSE.txt",
  "licenses/morphdom.txt": "node_modules/morphdom/LICENSE",
};

async function buildSystem(): Promise<void> {
  await build();
  for (const [to, from] of Object.entries(COPIES)) await cp(from, `dist/${to}`, { recursive: true });
  await writeText("dist/system.json", JSON.stringify({ ...manifest, version: packageJson.version }, null, 2));
  await writeText(
    "dist/magical-heroines.css",
    compile("styles/main.scss", { style: "compressed", charset: false }).css,
  );
  for (const { lang, path } of manifest.languages)
    await writeText(`dist/${path}`, JSON.stringify(await readLanguage(lang), null, 2));
  await writeFixedIcons(await readFile("styles/icons.yml", "utf8"), "dist");
  await compilePacks("packs", "dist");
  await writePack({ documents: [await rulesJournal("docs/manual")], folders: [] }, "dist/packs/core-rules");
  await writePack(
    { documents: backdropScenes(COPIES.backdrops, await readLanguage("en")), folders: [] },
    "dist/packs/core-scenes",
  );
  await writePack({ documents: await seasonPlans("packs"), folders: [] }, "dist/packs/core-seasons");
  for (const lang of OTHER_LANGUAGES) {
    const phrases = await readLanguage(lang);
    await writeBabele("dist", lang, (key) => getProperty(phrases, key));
  }
  await writeAids("docs/manual", "dist/aids");
  await writeSounds("dist/sounds");
  const missing = await missingFiles("dist");
  if (missing.length) throw new Error(`system.json names files that the build lacks: ${missing.join(", ")}`);
}

try {
  await rm("build", { recursive: true, force: true });
  await buildSystem();
  await buildPreview("dist", "build/preview");
  await build({
    configFile: false,
    logLevel: "warn",
    build: { ssr: "tools/cli/cli.ts", outDir: "build", emptyOutDir: false },
  });
  console.log("Built the system in dist/.");
} catch (error) {
  console.error(`The build failed. ${(error as Error).message}`);
  process.exitCode = 1;
}
