/** A plain check, and the table's formulas for it. */
import { requireGm } from "../../../engine/rule.ts";
import type { Line } from "../../../engine/util/lines.ts";
import { plainName } from "../../../engine/util/typed-input.ts";
import { type Field, optionsOf } from "../../../foundry/applications/form-fields.ts";
import { modifierAnswer, modifierField, wholeAnswer } from "../../../foundry/applications/roll-dialog/answers.ts";
import { type Answers, decide } from "../../../foundry/applications/roll-dialog/roll-dialog.ts";
import { CheckRoll } from "../../../foundry/dice/check-roll.ts";
import type { CheckOptions, Posted } from "../../../foundry/games/options.ts";
import { requireOwner } from "../../../foundry/helpers/arguments.ts";
import { labelText } from "../../../foundry/helpers/text.ts";
import { asAvenger } from "../data/avenger.ts";
import { readAvenger } from "../data/avengers.ts";
import { checkFormulas, checkRules, fieldName, realistic } from "../data/settings.ts";
import { type Avenger, ratingOf, scoresOf } from "../rules/avenger.ts";
import { no } from "../rules/battle/state.ts";
import { type CheckPlan, type CheckRules, planCheck, readRules } from "../rules/checks.ts";
import { isDead, isHindered } from "../rules/health.ts";
import { CATGIRL, DIFFICULTIES, type Difficulty } from "../rules/vocabulary.ts";
import { checkForecast, checkNotes } from "./words.ts";
import { word } from "../word.ts";

export function readDifficulty(typed = "average"): Difficulty {
  const wanted = plainName(String(typed)).replace(/[\s_-]/g, "");
  const found = DIFFICULTIES.find((each) => each.toLowerCase() === wanted);
  if (!found) throw no("difficulty", { typed });
  return found;
}

export const difficultyField = ({ difficulty }: Answers): Field => ({
  name: "difficulty",
  label: word("Difficulty"),
  options: optionsOf(DIFFICULTIES, "MH.Catgirl.Level", difficulty),
});

export function checkFor(avenger: Avenger, rating: Line, difficulty: Difficulty, modifier = 0): CheckPlan {
  return planCheck(checkRules(), scoresOf(avenger, rating), {
    difficulty,
    modifier,
    hindered: isHindered(avenger, realistic.value),
  });
}

/** `stat` is `bod`, or the name of a characteristic or a talent. */
export async function rollCheck(actor: Actor.Implementation, stat: string, options: CheckOptions): Posted {
  requireOwner(actor);
  const avenger = readAvenger(asAvenger(actor));
  const rating = ratingOf(avenger, String(stat));
  if (!rating) throw no("stat", { name: actor.name, stat: String(stat) });
  if (isDead(avenger)) throw no("noRolls", { name: actor.name });
  if (options.opponent) throw no("contest");
  const target = wholeAnswer(String(options.target ?? ""), "target");
  const checkIn = (answers: Answers): CheckPlan => ({
    ...checkFor(avenger, rating, readDifficulty(answers.difficulty), modifierAnswer(answers)),
    ...(target !== null && { target }),
  });
  const decision = await decide(
    {
      game: CATGIRL,
      title: labelText(rating),
      mode: options.messageMode,
      answers: { difficulty: readDifficulty(options.difficulty), modifier: String(options.modifier ?? "") },
      fields: (answers) => [difficultyField(answers), modifierField(answers)],
      forecast: (answers) => checkForecast(checkIn(answers)),
    },
    options.dialog,
  );
  if (!decision) return null;
  const checkPlan = checkIn(decision.answers);
  return CheckRoll.fromSetup({
    game: CATGIRL,
    title: { key: rating.key, name: rating.name },
    notes: target === null ? checkNotes(checkPlan) : [],
    name: actor.name,
    plan: checkPlan.plan,
    goal: { kind: "target", target: checkPlan.target, under: checkPlan.under },
    call: options.call,
  }).post({ actor, mode: decision.mode });
}

/** Saves all that is given, or if any of it is bad, none. */
export async function saveChecks(given: unknown): Promise<CheckRules> {
  requireGm({ gm: game.user.isGM });
  const rules = readRules(given, checkRules(), fieldName);
  await checkFormulas.set(JSON.stringify(rules));
  return rules;
}
