/** Keeps results back until the 3D dice of Dice So Nice have stopped. Without the module, nothing here waits. */

interface Dice3d {
  showForRoll(
    roll: foundry.dice.Roll,
    user: User.Implementation,
    synchronize: boolean,
    whisper: string[] | null,
    blind: boolean,
  ): Promise<unknown>;
  waitFor3DAnimationByMessageID?(id: string): Promise<unknown>;
}

const dice3d = (): Dice3d | undefined => (game as unknown as { dice3d?: Dice3d }).dice3d;

/** A tab in the background may never finish an animation, and must not hold the table up. */
const PATIENCE_MS = 5000;

const atMost = (waiting: Promise<unknown>): Promise<unknown> =>
  Promise.race([waiting.catch(console.warn), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);

const shown = new WeakSet<foundry.dice.Roll>();

/** A card must not carry such a roll, or the module would show it again. */
export const wasShown = (roll: foundry.dice.Roll): boolean => shown.has(roll);

export const needsShowing = (rolls: foundry.dice.Roll[]): boolean => Boolean(dice3d()) && !rolls.every(wasShown);

/** Shows a step's dice to its readers, once each, and waits for them to stop. */
export async function showDice(
  rolls: foundry.dice.Roll[],
  roller: User.Implementation,
  readers: string[],
): Promise<void> {
  const unseenHere = readers.length > 0 && !readers.includes(game.user.id);
  const showing = rolls
    .filter((roll) => !wasShown(roll))
    .map(async (roll) => {
      shown.add(roll);
      await dice3d()?.showForRoll(roll, roller, true, readers.length ? readers : null, unseenHere);
    });
  await atMost(Promise.all(showing));
}

const rolling = new Set<string | null>();

/** The module hides a message while its dice roll, but not the other cards that quote it. */
export const isRolling = ({ id }: ChatMessage.Implementation): boolean => rolling.has(id);

export async function diceAtRest({ id, rolls }: ChatMessage.Implementation): Promise<void> {
  const module = dice3d();
  if (!module?.waitFor3DAnimationByMessageID || !id || !rolls.length) return;
  rolling.add(id);
  // The module hears of the message through the same hook, perhaps after us.
  await Promise.resolve();
  await atMost(module.waitFor3DAnimationByMessageID(id));
  rolling.delete(id);
}
