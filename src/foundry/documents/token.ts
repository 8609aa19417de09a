import { actorsIn, allCombats, runningCombats } from "../battle/combats.ts";
import { untiedFor } from "../battle/link-tokens.ts";
import { gameOfCombat, gameOfType, typeDefinition } from "../games/registry.ts";
import { sourceOf } from "../helpers/boundary.ts";
import { attempt, warn } from "../helpers/text.ts";
import { sendCommand } from "../sockets/send.ts";

/** The one in the tracker, unless there is none or it is another game's. Then it is her game's latest with no scene. */
function battleFor(token: TokenDocument.Implementation | undefined): Combat.Implementation | undefined {
  const hers = gameOfType(token?.actor?.type ?? "");
  const { viewed } = game.combats;
  if (viewed && (gameOfCombat(viewed) ?? hers) === hers) return viewed;
  return (
    allCombats().findLast((combat) => !sourceOf(combat, "scene") && gameOfCombat(combat) === hers) ??
    viewed ??
    undefined
  );
}

/** For the `preDeleteScene` hook. An unlinked token holds its character's wounds, which would go with the scene. */
export function keepBattleScene(scene: Scene.Implementation): boolean {
  const fighter = runningCombats()
    .flatMap(actorsIn)
    .find(({ token }) => token?.parent === scene);
  if (fighter) warn("MH.Table.SceneInUse", { name: fighter.name });
  return !fighter;
}

export class HeroinesTokenDocument extends TokenDocument {
  /** Foundry's combat toggle. Someone who is in the battle already is tied to her token, and does not join twice. */
  static override async createCombatants(
    tokens: TokenDocument.Implementation[],
    { combat = battleFor(tokens[0]) }: { combat?: Combat.Implementation | null } = {},
  ): Promise<Combatant.Implementation[]> {
    const newcomers = new Map<string, TokenDocument.Implementation>();
    for (const token of tokens) {
      if (!combat || !untiedFor(combat, token)) newcomers.set(token.actor?.uuid ?? token.uuid, token);
      else
        await attempt(() =>
          sendCommand(gameOfCombat(combat)?.id ?? "", "tieToken", { battle: combat.uuid, token: token.uuid }),
        );
    }
    return newcomers.size ? super.createCombatants([...newcomers.values()], { combat: combat ?? undefined }) : [];
  }
}

type Placeable = foundry.canvas.placeables.Token;

export class HeroinesToken extends foundry.canvas.placeables.Token {
  /** Foundry draws everything from 0 down as an empty bar, so a bar that goes lower is moved up first. */
  protected override _drawBar(
    ...[index, bar, data]: Parameters<Placeable["_drawBar"]>
  ): ReturnType<Placeable["_drawBar"]> {
    const floor = typeDefinition(this.document.actor?.type ?? "")?.floors?.[data.attribute];
    if (!floor || data.type !== "bar") return super._drawBar(index, bar, data);
    return super._drawBar(index, bar, { ...data, value: data.value - floor, max: data.max - floor });
  }
}
