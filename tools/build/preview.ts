import { cp } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build } from "vite";
import { demoWorld } from "../../preview/demo-world.ts";
import manifest from "../../system.json" with { type: "json" };
import { OTHER_LANGUAGES, readDictionary, translatedPacks } from "./babele.ts";
import { writeText } from "./files.ts";
import { readPack } from "./packs.ts";

/** Writes a static site: the stand-in, the built system where Foundry would serve it, and what its packs hold. */
export async function buildPreview(system: string, site: string): Promise<void> {
  await build({
    configFile: false,
    root: "preview",
    base: "./",
    logLevel: "warn",
    worker: { format: "es" },
    build: {
      outDir: resolve(site),
      emptyOutDir: true,
      target: "es2023",
      // Foundry's hooks are named after its classes.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  await cp(system, join(site, "systems", manifest.id), { recursive: true });
  const packs = manifest.packs.map(async ({ name, path }) => [name, await readPack(join(system, path))] as const);
  const contents = Object.fromEntries(await Promise.all(packs));
  await writeText(join(site, "packs.json"), JSON.stringify(contents));
  for (const lang of OTHER_LANGUAGES) {
    const edition = translatedPacks(contents, await readDictionary(lang));
    await writeText(join(site, `packs-${lang}.json`), JSON.stringify(edition));
    await writeText(join(site, `world-${lang}.json`), JSON.stringify(demoWorld(edition)));
  }
  await writeText(join(site, "world.json"), JSON.stringify(demoWorld(contents)));
}
