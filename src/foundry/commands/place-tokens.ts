/** The host's side of putting a battle's combatants on a scene. */
import { arrange, type Square } from "../../engine/util/grid.ts";
import { cannot, notSaved } from "../../engine/util/refusal.ts";
import { allCombats } from "../battle/combats.ts";
import { standsFor, type Tie, tie } from "../battle/link-tokens.ts";
import type { GameDefinition } from "../games/definition.ts";
import { type Changes, createEmbedded, sourceOf, tokenData, update } from "../helpers/boundary.ts";

type Token = TokenDocument.Implementation;

export interface Placing {
  combat: Combat.Implementation;
  scene: Scene.Implementation;
  level: string;
}

function squaresUnder({ x, y, width, height }: Token, { sceneX, sceneY, size }: Scene.Dimensions): Square[] {
  const along = (start: number, length: number): number[] =>
    Array.from({ length: Math.ceil(length) }, (_, index) => Math.round(start / size) + index);
  return along(x - sceneX, width).flatMap((column) => along(y - sceneY, height).map((row) => ({ column, row })));
}

/** One who is a token of another scene comes over as she is. Anyone else starts from her prototype token. */
async function dataFor({ isHero }: GameDefinition, actor: Actor.Implementation, place: Changes): Promise<Changes> {
  if (actor.token) return { ...actor.token.toObject(), ...place };
  const played = isHero(actor) || actor.hasPlayerOwner;
  return tokenData(actor, { ...place, name: actor.name, ...(played && { actorLink: true, sight: { enabled: true } }) });
}

/** Gives the tokens that it made. A call that was cut off leaves tokens which the next one takes up. */
export async function placeCombatants(definition: GameDefinition, { combat, scene, level }: Placing): Promise<Token[]> {
  if (!combat.combatants.size) throw cannot("empty");
  const tokens: Token[] = scene.tokens.contents;
  const ties: Tie[] = [];
  const lacking = new Map<string, [Combatant.Implementation, Actor.Implementation]>();
  for (const combatant of combat.combatants.filter(({ token }) => token?.parent !== scene)) {
    const token = tokens.find((each) => standsFor(each, combatant));
    if (token) ties.push([combatant, token]);
    else if (combatant.actor) lacking.set(combatant.actor.uuid, [combatant, combatant.actor]);
  }

  const dimensions = scene.getDimensions();
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  const squares = arrange(await (await definition.load()).battle.formation(combat), [...lacking.keys()], {
    columns: Math.max(1, Math.floor(sceneWidth / size)),
    rows: Math.max(1, Math.floor(sceneHeight / size)),
    taken: tokens.flatMap((token) => squaresUnder(token, dimensions)),
  });
  const data = [...lacking].map(async ([id, [combatant, actor]]) => {
    const { column = 0, row = 0 } = squares.get(id) ?? {};
    const [x, y] = [sceneX + column * size, sceneY + row * size].map(Math.round);
    const place = { x, y, hidden: combatant.hidden, ...(level && { level }) };
    return { combatant, source: { ...(await dataFor(definition, actor, place)), _id: foundry.utils.randomID() } };
  });
  const wanted = await Promise.all(data);
  const made = wanted.length
    ? await createEmbedded(
        scene,
        "Token",
        wanted.map(({ source }) => source),
        { keepId: true },
      )
    : [];
  for (const { combatant, source } of wanted) {
    const token = scene.tokens.get(source._id);
    if (token) ties.push([combatant, token]);
  }
  // A combat that is linked to one scene is not in the tracker on any other.
  if ((sourceOf(combat, "scene") ?? scene.id) !== scene.id) await update(combat, { scene: null });
  const left = ties.flatMap(([{ token }]) => (token && !token.actorLink ? token : []));
  await tie(combat, ties);
  // An unlinked token is the character herself, so she has moved, and must not be found again where she was.
  for (const token of left)
    if (!allCombats().some(({ combatants }) => combatants.some((each) => each.token === token))) await token.delete();
  if (made.length < wanted.length) throw notSaved(scene.name);
  return made;
}
