import { visiblePacks } from "../../../../foundry/helpers/catalogue.ts";
import { sendCommand } from "../../../../foundry/sockets/send.ts";
import { CRISIS } from "../../rules/vocabulary.ts";
import { buildHeroine } from "./create.ts";
import { endSession, withdrawEnding } from "./end-session.ts";
import { grow } from "./grow.ts";
import { reopenSession, takeBackLevel } from "./take-back.ts";

export const CAREER_COMMANDS = { buildHeroine, endSession, withdrawEnding, grow, takeBackLevel, reopenSession };

export function career(command: keyof typeof CAREER_COMMANDS, data: object): Promise<string> {
  return sendCommand(CRISIS, command, { ...data, packs: visiblePacks() });
}
