// Written out, not read from CONST, because the pack compiler needs them too and runs without Foundry.
const DISPOSITION = { hostile: -1, friendly: 1 };
const SHOW_BARS = { onHover: 30, toOwner: 40 };

/** One character wherever her token stands. Without sight, her player would see a black screen. */
export const FRIENDLY_TOKEN = {
  actorLink: true,
  disposition: DISPOSITION.friendly,
  displayBars: SHOW_BARS.onHover,
  sight: { enabled: true },
};

/** Each token is a copy with its own HP, which players do not see. */
export const HOSTILE_TOKEN = { actorLink: false, disposition: DISPOSITION.hostile, displayBars: SHOW_BARS.toOwner };
