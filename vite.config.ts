import { defineConfig } from "vite";

/** Bundles the system's code. tools/build.ts runs this, then adds everything else that `dist/` needs. */
export default defineConfig({
  base: "./",
  logLevel: "warn",
  build: {
    outDir: "dist",
    target: "es2023",
    sourcemap: true,
    modulePreload: false,
    rolldownOptions: {
      input: "src/main.ts",
      // No chunk imports the entry, which would run a second time if a host added a query to its address.
      preserveEntrySignatures: "strict",
      // Stored rolls and sheet choices are found by their class names.
      output: {
        keepNames: true,
        entryFileNames: "magical-heroines.js",
        // With a hash, a page from before an update fails to find its old scripts, and never runs a mix of both.
        chunkFileNames: "chunks/[name]-[hash].js",
        // All that start-up needs comes in one request, and compresses better so.
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
      },
    },
  },
});
