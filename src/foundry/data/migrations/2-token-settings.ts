/** In version 1 a party character's token had no sight, and a trap's bar showed the HP that it does not have. */
import { looseFields } from "../../../engine/util/loose.ts";
import { typeDefinition } from "../../games/registry.ts";
import type { Changes } from "../../helpers/boundary.ts";
import { FRIENDLY_TOKEN } from "../token-settings.ts";

function settingsFor(token: Record<string, unknown>, actorType: unknown): Changes {
  const definition = typeDefinition(String(actorType));
  if (!definition) return {};
  const { bars = [] } = definition;
  const isFriend = token.actorLink === true && token.disposition === FRIENDLY_TOKEN.disposition;
  const showsMissingHp = !bars.includes("hp") && (!token.bar1 || looseFields(token.bar1).attribute === "hp");
  return {
    ...(isFriend && { sight: { enabled: true } }),
    ...(showsMissingHp && { bar1: { attribute: bars[0] }, bar2: { attribute: null } }),
  };
}

export const TOKEN_SETTINGS = {
  Actor({ prototypeToken, type }: Record<string, unknown>): Changes {
    const changes = prototypeToken ? settingsFor(looseFields(prototypeToken), type) : {};
    return Object.keys(changes).length ? { prototypeToken: changes } : {};
  },
  Token: (token: Record<string, unknown>): Changes => settingsFor(token, game.actors.get(String(token.actorId))?.type),
};
