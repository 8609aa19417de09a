import { contestChance, planChance, planFormula } from "../../../engine/odds/d6-plan.ts";
import { isOneOf } from "../../../engine/util/records.ts";
import { Refusal } from "../../../engine/util/refusal.ts";
import { plainName } from "../../../engine/util/typed-input.ts";
import { type Field, optionsOf } from "../../../foundry/applications/form-fields.ts";
import { modifierAnswer, modifierField, wholeAnswer } from "../../../foundry/applications/roll-dialog/answers.ts";
import {
  type Answers,
  decide,
  type Forecast,
  type RollPrompt,
} from "../../../foundry/applications/roll-dialog/roll-dialog.ts";
import { targetedIds } from "../../../foundry/battle/targets.ts";
import { CheckRoll, type CheckSetup, type Goal, totalNeeded } from "../../../foundry/dice/check-roll.ts";
import { checkOf, contestAnswers } from "../../../foundry/dice/contest.ts";
import { modifierView } from "../../../foundry/dice/roll-view.ts";
import type { CheckOptions, Posted, RollOptions } from "../../../foundry/games/options.ts";
import { requireOwner } from "../../../foundry/helpers/arguments.ts";
import { findActor, messageModeOf } from "../../../foundry/helpers/boundary.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { asCharacter, asHeroine, type Character, isCharacter, knownCharacters } from "../data/actors.ts";
import { checkPlan, situation, spCheckPlan } from "../rules/rolls.ts";
import { type Stat, STATS } from "../rules/vocabulary.ts";

const LADDER = [7, 9, 11, 13, 15];

function readStat(typed = ""): Stat {
  const stat = plainName(typed);
  if (!isOneOf(STATS, stat)) throw new Refusal("MH.Crisis.Refusal.Stat", { stat: typed, stats: STATS.join(", ") });
  return stat;
}

function statField(answers: Answers, name: string, label: string): Field {
  return { name, label: t(label), options: optionsOf(STATS, "MH.Crisis.Stat", answers[name]) };
}

function actorOptions(actors: Character[], selected = ""): NonNullable<Field["options"]> {
  return actors.map(({ uuid, name }) => ({ value: uuid, label: name, selected: uuid === selected }));
}

function statCheck(actor: Character, answers: Answers, goal: Goal): CheckSetup {
  const stat = readStat(answers.stat);
  const plan = checkPlan(actor.system.build, stat, situation(modifierAnswer(answers)));
  return { game: "crisis", title: { key: `MH.Crisis.Check.${stat}` }, name: actor.name, plan, goal };
}

function forecastOf({ plan, goal }: CheckSetup): Forecast {
  const shown = { lines: plan.modifiers.map(modifierView), formula: planFormula(plan) };
  const needed = totalNeeded(goal);
  if (needed !== null) {
    return { ...shown, chance: planChance(plan, needed), caption: t("MH.Dialog.ToReach", { target: needed }) };
  }
  const ladder = LADDER.map((target) => ({ target, chance: planChance(plan, target) }));
  return { ...shown, ladder, caption: t("MH.Dialog.Ladder") };
}

interface CheckPrompt extends Omit<RollPrompt, "game" | "forecast"> {
  roller(answers: Answers): Character;
  setup(answers: Answers): CheckSetup;
  forecast?(answers: Answers): Forecast;
}

async function roll(prompt: CheckPrompt, dialog: boolean | undefined): Posted {
  const forecast = (answers: Answers): Forecast => forecastOf(prompt.setup(answers));
  const decision = await decide({ game: "crisis", forecast, ...prompt }, dialog);
  if (!decision) return null;
  const { answers, mode, yielded } = decision;
  const setup = { ...prompt.setup(answers), ...(yielded && { yielded }) };
  return CheckRoll.fromSetup(setup).post({ actor: prompt.roller(answers), mode });
}

export async function rollCheck(roller: Actor.Implementation, stat: string, options: CheckOptions = {}): Posted {
  const actor = asCharacter(roller);
  requireOwner(actor);
  const named = typeof options.opponent === "object" ? [asCharacter(options.opponent)] : [];
  if (named[0]?.uuid === actor.uuid) throw new Refusal("MH.Refusal.OwnOpponent", { name: actor.name });
  const opponents = [...new Set([...named, ...knownCharacters()])].filter((each) => each.uuid !== actor.uuid);
  const opponentOf = (answers: Answers): Character | undefined =>
    opponents.find(({ uuid }) => uuid === answers.opponent);

  function goalOf(answers: Answers): Goal {
    if (answers.against === "contest") {
      const { uuid = "", name = "" } = opponentOf(answers) ?? {};
      return { kind: "challenge", opponent: uuid, name, stat: readStat(answers.opponentStat) };
    }
    const target = wholeAnswer(answers.target, "target");
    return target === null ? { kind: "open" } : { kind: "target", target };
  }

  function goalFields(answers: Answers): Field[] {
    if (answers.against !== "contest") {
      return [
        { name: "target", label: t("MH.Dialog.Target"), value: answers.target, placeholder: t("MH.Dialog.NoTarget") },
      ];
    }
    const anyone = { value: "", label: t("MH.Contest.Anyone"), selected: !answers.opponent };
    return [
      {
        name: "opponent",
        label: t("MH.Contest.Opponent"),
        options: [anyone, ...actorOptions(opponents, answers.opponent)],
      },
      statField(answers, "opponentStat", "MH.Contest.OpponentStat"),
    ];
  }

  const setup = (answers: Answers): CheckSetup => ({
    ...statCheck(actor, answers, goalOf(answers)),
    call: options.call,
  });

  function forecast(answers: Answers): Forecast {
    const check = setup(answers);
    const opponent = check.goal.kind === "challenge" ? opponentOf(answers) : undefined;
    if (!opponent) return forecastOf(check);
    // The odds would give away the stat of an enemy whose sheet she may not read.
    if (!opponent.testUserPermission(game.user, "OBSERVER")) {
      return { ...forecastOf(check), caption: t("MH.Contest.Unknown", { name: opponent.name }) };
    }
    const chance = contestChance(check.plan, checkPlan(opponent.system.build, readStat(answers.opponentStat)));
    return {
      ...forecastOf(check),
      ladder: undefined,
      chance,
      caption: t("MH.Contest.ToBeat", { name: opponent.name }),
    };
  }

  return roll(
    {
      title: t("MH.Crisis.Check.Title", { name: actor.name }),
      mode: options.messageMode,
      answers: {
        stat: readStat(stat),
        against: options.opponent ? "contest" : "target",
        target: String(options.target ?? ""),
        opponent: (named[0] ?? (options.dialog ? targeted(opponents) : undefined))?.uuid ?? "",
        opponentStat: readStat(options.opponentStat ?? stat),
        modifier: String(options.modifier ?? ""),
      },
      fields: (answers) => [
        statField(answers, "stat", "MH.Dialog.Stat"),
        {
          name: "against",
          label: t("MH.Dialog.Against"),
          options: optionsOf(["target", "contest"], "MH.Dialog.Kind", answers.against),
        },
        ...goalFields(answers),
        modifierField(answers),
      ],
      roller: () => actor,
      setup,
      forecast,
    },
    options.dialog,
  );
}

function targeted(opponents: Character[]): Character | undefined {
  return opponents.find((each) => targetedIds().includes(each.uuid));
}

export async function answerContest(message: ChatMessage.Implementation, options: RollOptions = {}): Posted {
  const challenge = checkOf(message);
  const goal = challenge?.setup.goal;
  const unseen = !message.isContentVisible;
  if (!challenge || goal?.kind !== "challenge" || (unseen && !goal.opponent)) throw new Refusal("MH.Refusal.NoContest");
  const candidates = goal.opponent ? [await findActor(goal.opponent)] : knownCharacters();
  const defenders = candidates.filter(isCharacter).filter((each) => each.isOwner && each.uuid !== challenge.actor);
  const [first] = defenders;
  if (!candidates[0] && goal.opponent) throw new Refusal("MH.Refusal.Gone", { name: goal.name });
  if (!first) throw new Refusal("MH.Refusal.NoDefender");
  const roller = (answers: Answers): Character => defenders.find(({ uuid }) => uuid === answers.defender) ?? first;

  function setup(answers: Answers): CheckSetup {
    const defender = roller(answers);
    if (contestAnswers(message).some(({ actor }) => actor === defender.uuid)) {
      throw new Refusal("MH.Refusal.Answered", { name: defender.name });
    }
    return statCheck(defender, answers, answering);
  }
  const answering: Goal = {
    kind: "answer",
    message: message.id ?? "",
    name: challenge.setup.name,
    total: challenge.total,
  };

  return roll(
    {
      title: t("MH.Contest.Against", { name: challenge.setup.name }),
      // The answer shows the attacker's total, so it starts out as private as the challenge was.
      mode: unseen ? "blind" : (options.messageMode ?? messageModeOf(message)),
      answers: { defender: first.uuid, stat: goal.stat, modifier: String(options.modifier ?? "") },
      fields: (answers) => [
        { name: "defender", label: t("MH.Contest.Defender"), options: actorOptions(defenders, answers.defender) },
        statField(answers, "stat", "MH.Dialog.Stat"),
        modifierField(answers),
      ],
      roller,
      setup,
    },
    // The dialog's odds would give an unseen total away.
    !unseen && (options.dialog === true || defenders.length > 1),
  );
}

export interface SpCheckOptions extends RollOptions, Pick<CheckOptions, "call"> {
  /** Fail by choice, without rolling. */
  yield?: boolean;
}

export async function rollSpCheck(roller: Actor.Implementation, options: SpCheckOptions = {}): Posted {
  const actor = asHeroine(roller);
  requireOwner(actor);
  const setup = (answers: Answers): CheckSetup => ({
    game: "crisis",
    title: { key: "MH.Crisis.SpCheck.Title" },
    name: actor.name,
    plan: spCheckPlan(actor.system.build, situation(modifierAnswer(answers))),
    goal: { kind: "target", target: actor.system.totalSp },
    meaning: "MH.Crisis.SpCheck",
    call: options.call,
    ...(options.yield && { yielded: true }),
  });
  return roll(
    {
      title: t("MH.Crisis.SpCheck.For", { name: actor.name }),
      mode: options.messageMode,
      answers: { modifier: String(options.modifier ?? "") },
      fields: (answers) => [modifierField(answers)],
      yieldLabel: t("MH.Crisis.SpCheck.Yield"),
      roller: () => actor,
      setup,
    },
    options.dialog,
  );
}
