/** Makes a foe to order, by its game's own recipe. */
import { FOE_ROLES, MAX_FOE_LEVEL, USUAL_TEMPERAMENT } from "../../engine/foes.ts";
import { anyOf, seeded } from "../../engine/odds/random.ts";
import { requireGm } from "../../engine/rule.ts";
import { looseText } from "../../engine/util/loose.ts";
import { isOneOf } from "../../engine/util/records.ts";
import { Refusal, requireInteger } from "../../engine/util/refusal.ts";
import { plainName } from "../../engine/util/typed-input.ts";
import { runtimeOf, typeDefinition } from "../games/registry.ts";
import { type Changes, createActors } from "../helpers/boundary.ts";
import { escapeHtml, t } from "../helpers/text.ts";

export interface FoeOptions {
  level?: unknown;
  role?: unknown;
  /** The same seed gives the same foe. Without one, each call gives another. */
  seed?: unknown;
}

export const MAX_SEED = 999_999_999;

export const anySeed = (): number => Math.floor(Math.random() * MAX_SEED);

/** Its data, which nothing has saved yet. */
export async function draftFoe(
  gameId: string,
  { level = 1, role = "striker", seed = anySeed() }: FoeOptions,
): Promise<Changes> {
  const wanted = plainName(looseText(role));
  if (!isOneOf(FOE_ROLES, wanted)) throw new Refusal("MH.Foe.NoRole", { typed: wanted, roles: FOE_ROLES.join(", ") });
  const recipe = await (await runtimeOf(gameId)).battle.foeMaker?.();
  if (!recipe) throw new Refusal("MH.Foe.NoMaker", { game: t(`MH.Game.${gameId}`) });
  const random = seeded(requireInteger(seed, "seed", 0, MAX_SEED));
  const pick = (key: string): string => anyOf(t(key).split(" | "), random) ?? "";
  const made = recipe({ level: requireInteger(level, "level", 1, MAX_FOE_LEVEL), role: wanted, random, pick });
  const biography = `<p>${escapeHtml(t(`MH.Foe.RoleHint.${wanted}`))}</p>`;
  const system = { level, role: wanted, temperament: USUAL_TEMPERAMENT[wanted], biography, ...made.system };
  const items = made.items.map((item, place) => ({
    ...item,
    _id: foundry.utils.randomID(),
    img: typeDefinition(item.type)?.img,
    sort: (place + 1) * CONST.SORT_INTEGER_DENSITY,
  }));
  return { ...made, img: typeDefinition(made.type)?.img, system, items };
}

/** Adds it to the world's actors. */
export async function makeFoe(gameId: string, options: FoeOptions = {}): Promise<Actor.Implementation | null> {
  requireGm({ gm: game.user.isGM });
  return (await createActors([await draftFoe(gameId, options)]))[0] ?? null;
}
