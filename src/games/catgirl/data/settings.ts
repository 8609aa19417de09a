import { Setting } from "../../../foundry/helpers/settings.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { type CheckRules, HOUSE_RULES, readRules } from "../rules/checks.ts";
import type { Level } from "../rules/vocabulary.ts";

export const realistic = new Setting<boolean>("realisticViolence", { scope: "world", initial: false });

/** JSON, which only `saveChecks` writes. */
export const checkFormulas = new Setting<string>("checkFormulas", { scope: "world", initial: "{}", hidden: true });

/** Names the present scene. It is blank until one has been ended. */
export const scene = new Setting<string>("catgirlScene", { scope: "world", initial: "", hidden: true });

export const fieldName = (level: Level, part: string): string =>
  t(`MH.Catgirl.Checks.${part}`, { level: t(`MH.Catgirl.Level.${level}`) });

export const checkRules = (): CheckRules => readRules(JSON.parse(checkFormulas.value), HOUSE_RULES, fieldName);
