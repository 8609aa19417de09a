import { isOneOf } from "../../../engine/util/records.ts";
import { MAX_DICE, Refusal, requireInteger } from "../../../engine/util/refusal.ts";
import { plainName } from "../../../engine/util/typed-input.ts";
import { modifierAnswer, wholeAnswer } from "../../../foundry/applications/roll-dialog/answers.ts";
import { type Answers, decide, type Forecast } from "../../../foundry/applications/roll-dialog/roll-dialog.ts";
import type { CheckOptions, Posted, RollOptions } from "../../../foundry/games/options.ts";
import { speakerIn } from "../../../foundry/games/speaker.ts";
import { anActor, requireOwner } from "../../../foundry/helpers/arguments.ts";
import { counted, signed, t } from "../../../foundry/helpers/text.ts";
import { asCharacter } from "../data/actors.ts";
import { type PoolSetup, SuccessPoolRoll } from "../dice/success-pool-roll.ts";
import { no } from "../rules/battle/state.ts";
import { poolChance } from "../rules/success-pool.ts";
import { GARDEN, STATS } from "../rules/vocabulary.ts";

export interface PoolOptions extends RollOptions {
  actor?: Actor.Implementation;
  needed?: number;
  label?: string;
  call?: string;
}

const LADDER_RUNGS = 5;

function readPool(answers: Answers): PoolSetup & { base: number; modifier: number } {
  const base = requireInteger(wholeAnswer(answers.dice, "dice", 0, MAX_DICE) ?? "", "dice", 0, MAX_DICE);
  const modifier = modifierAnswer(answers);
  const dice = requireInteger(Math.max(0, base + modifier), "dice", 0, MAX_DICE);
  return {
    base,
    modifier,
    dice,
    needed: wholeAnswer(answers.needed, "needed", 0, MAX_DICE),
    label: answers.label ?? "",
  };
}

function forecast(answers: Answers): Forecast {
  const { base, modifier, dice, needed } = readPool(answers);
  const lines = [{ label: t("MH.Garden.Pool.DiceField"), value: String(base) }];
  if (modifier) lines.push({ label: t("MH.Roll.Situation"), value: signed(modifier) });
  const shown = { lines, formula: t("MH.Garden.Pool.Formula", { dice }) };
  if (needed !== null)
    return { ...shown, chance: poolChance(dice, needed), caption: counted("MH.Garden.Pool.ToGet", needed) };
  const first = Math.max(1, Math.round(dice / 2) - 2);
  const ladder = Array.from({ length: LADDER_RUNGS }, (_, rung) => ({
    target: first + rung,
    chance: poolChance(dice, first + rung),
  }));
  return { ...shown, ladder, caption: t("MH.Garden.Pool.Ladder") };
}

/** `modifier` adds or takes away dice. */
export async function rollPool(pool: number, options: PoolOptions = {}): Posted {
  const { actor, needed = "", label = "", modifier = "" } = options;
  if (actor) requireOwner(anActor(actor));
  const decision = await decide(
    {
      game: "garden",
      title: label || t("MH.Garden.Pool.Title"),
      mode: options.messageMode,
      answers: { dice: String(pool), needed: String(needed), modifier: String(modifier), label },
      fields: (answers) => [
        { name: "dice", label: t("MH.Garden.Pool.DiceField"), value: answers.dice },
        { name: "modifier", label: t("MH.Garden.Pool.Extra"), value: answers.modifier, placeholder: "+0" },
        {
          name: "needed",
          label: t("MH.Garden.Pool.Needed"),
          value: answers.needed,
          placeholder: t("MH.Dialog.NoTarget"),
        },
      ],
      forecast,
    },
    options.dialog,
  );
  if (!decision) return null;
  const { base: _base, modifier: _modifier, ...setup } = readPool(decision.answers);
  return SuccessPoolRoll.fromSetup({ ...setup, call: options.call }).post({
    actor,
    mode: decision.mode,
    speaker: speakerIn(GARDEN, actor),
  });
}

/** `target` is the successes needed. */
export function rollCheck(actor: Actor.Implementation, typed: string, { target, ...options }: CheckOptions): Posted {
  requireOwner(actor);
  const stat = plainName(String(typed));
  if (!isOneOf(STATS, stat)) throw no("stat", { stat: String(typed) });
  const label = t(`MH.Garden.Stat.${stat}`);
  return rollPool(asCharacter(actor).system[stat], { ...options, actor, label, needed: target });
}

const USUAL_POOL = 5;

/** `/pool` opens the dialog; `/pool 7`, `/pool 7d10 vs 3` and `/pool 7 Heart Beam` roll at once. */
export function poolCommand(argument: string): Posted {
  if (!argument) return rollPool(USUAL_POOL, { dialog: true });
  const [, dice, needed, label] =
    /^(\d+)(?:\s*d10)?(?:\s*vs\.?\s*(\d+))?(?:\s+#?\s*(?![+-]|vs\b|\d+$)(\S.*))?$/is.exec(argument.normalize("NFKC")) ??
    [];
  if (dice === undefined) throw new Refusal("MH.Garden.Pool.Usage", { typed: argument });
  return rollPool(Number(dice), { needed: needed === undefined ? undefined : Number(needed), label });
}
