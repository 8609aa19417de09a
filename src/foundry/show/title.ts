/** An episode's title card. It is a chat message, so it reaches every seat and marks the episode's start in the log. */
import type { Posted } from "../games/options.ts";
import { requireGm } from "../../engine/rule.ts";
import { looseText } from "../../engine/util/loose.ts";
import { Refusal, requireInteger } from "../../engine/util/refusal.ts";
import { t } from "../helpers/text.ts";
import { renderTemplate, SYSTEM_ID } from "../helpers/system.ts";
import { createMessage } from "../helpers/boundary.ts";

export const MAX_TITLE = 80;
const MAX_EPISODE = 999;

export async function showTitle(id: string, typed: unknown, { episode }: { episode?: unknown } = {}): Posted {
  requireGm({ gm: game.user.isGM });
  const title = looseText(typed).trim();
  if (!title || title.length > MAX_TITLE) throw new Refusal("MH.Show.NoTitle", { max: MAX_TITLE });
  const name = t(`MH.Game.${id}`);
  const caption =
    episode === undefined ? name : t("MH.Show.Episode", { number: requireInteger(episode, "episode", 1, MAX_EPISODE) });
  const card = { game: id, title, caption };
  const data = {
    speaker: { alias: name },
    content: await renderTemplate("core/title-card", card),
    flags: { [SYSTEM_ID]: { title: card } },
  };
  return createMessage(data, "public");
}

/** Reads `3: The Last Train`, or a title alone. */
export function showTypedTitle(id: string, typed: string): Posted {
  const [, episode, title] = /^\s*(?:([\d０-９]+)\s*[:：])?(.*)$/s.exec(typed) ?? [];
  return showTitle(id, title, { episode: episode ? Number(episode.normalize("NFKC")) : undefined });
}
