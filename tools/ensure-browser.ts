import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findBrowser } from "./browser.ts";

if (!findBrowser()) {
  console.log("The browser tests need Chrome or Chromium. Installing Chromium.");
  const canUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  execSync(
    canUseApt
      ? "apt-get update && apt-get install -y --no-install-recommends chromium-headless-shell fonts-liberation"
      : "npx playwright-core install chromium --no-shell",
    {
      stdio: "inherit",
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    },
  );
  if (!findBrowser()) throw new Error("Chromium could not be installed. Install it yourself, or set CHROME_PATH.");
}
