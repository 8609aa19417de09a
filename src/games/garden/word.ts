import type { Words } from "../../engine/util/refusal.ts";
import { t } from "../../foundry/helpers/text.ts";

export const word = (key: string, words: Words = {}): string => t(`MH.Garden.${key}`, words);
