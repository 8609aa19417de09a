/** The statuses that show her state on her token. They follow her HP, so the token HUD does not offer them. */
import type { StatusEntry } from "../../../foundry/helpers/boundary.ts";
import { rulesLink } from "../../../foundry/helpers/rules-pages.ts";
import { statusEntry } from "../../../foundry/helpers/statuses.ts";
import { systemPath } from "../../../foundry/helpers/system.ts";

export const iconPath = (name: string): string => systemPath(`icons/catgirl/${name}.svg`);

/** Foundry's own `dead` is left to the tracker's button. */
const STATUS_IDS = { hindered: "hindered", out: "knockedOut", dead: "perished" };

export const BADGES: StatusEntry[] = Object.entries(STATUS_IDS).map(([state, id]) => ({
  ...statusEntry(
    id,
    `MH.Catgirl.State.${state}`,
    iconPath(`status-${state}`),
    rulesLink("catgirl", "the-two-kinds-of-violence"),
  ),
  hud: false,
}));

export function badgeOn({ statuses }: Actor.Implementation): string {
  return (
    Object.entries(STATUS_IDS)
      .flatMap(([state, id]) => (statuses.has(id) ? state : []))
      .join() || "fine"
  );
}

export const statusesFor = (badge: string): Record<string, boolean> =>
  Object.fromEntries(Object.entries(STATUS_IDS).map(([state, id]) => [id, state === badge]));
