/** Attacking and healing, from a sheet, the board or a macro. */
import { fighterOf, findFighter, inBattle } from "../../../engine/state.ts";
import { joined } from "../../../foundry/applications/buttons.ts";
import { modifierAnswer, modifierField, targetField } from "../../../foundry/applications/roll-dialog/answers.ts";
import { type Answers, decide, type Forecast } from "../../../foundry/applications/roll-dialog/roll-dialog.ts";
import { knownIds, targetIds } from "../../../foundry/battle/actors.ts";
import { combatFor, NO_BATTLE } from "../../../foundry/battle/adapter.ts";
import { targetedActors } from "../../../foundry/battle/targets.ts";
import type { Posted, UseOptions } from "../../../foundry/games/options.ts";
import { requireOwner } from "../../../foundry/helpers/arguments.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { sendChoice } from "../../../foundry/sockets/send.ts";
import { abilityFrom, isAbility } from "../data/abilities.ts";
import { adapter, readState } from "../data/adapter.ts";
import { asAvenger, isAvenger } from "../data/avenger.ts";
import { type Ability, type Avenger, sideOf } from "../rules/avenger.ts";
import { abilityOf, isMove, planOf, targetWarning, userWarning } from "../rules/battle/moves.ts";
import type { BattleState } from "../rules/battle/state.ts";
import { candidatesFor } from "../rules/battle/use.ts";
import { crowdFor } from "../rules/decisions.ts";
import { CATGIRL, DIFFICULTIES } from "../rules/vocabulary.ts";
import { difficultyField, readDifficulty } from "./checks.ts";
import { chanceText, checkForecast, effectText, moveName, oddsText } from "./words.ts";
import { word } from "../word.ts";

const ALL = "all";

function forecastOf(
  state: BattleState,
  user: Avenger,
  ability: Ability,
  answers: Answers,
  targets: Avenger[],
): Forecast {
  const modifier = modifierAnswer(answers);
  const plan = planOf(state, user, ability, { modifier, difficulty: readDifficulty(answers.difficulty) });
  const check = plan.checkPlan
    ? checkForecast(plan.checkPlan)
    : { lines: [], formula: "", caption: word("Odds.automatic") };
  const [first] = targets;
  const warnings = [userWarning(state, user, ability), ...targets.map((each) => targetWarning(state, plan.move, each))];
  const barred = warnings.flatMap((each) => (each ? t(each.key, each.words) : []));
  if (ability.use === "whiteMagic" && state.realistic) {
    const more = DIFFICULTIES.map((difficulty) => {
      const each = planOf(state, user, ability, { modifier, difficulty });
      const text = joined(chanceText(each), effectText(each), first && oddsText(state, each, first));
      return t("MH.Board.Named", { name: word(`Level.${difficulty}`), text });
    });
    return { ...check, warnings: barred, more: [...more, word("Odds.risk")] };
  }
  const odds = targets.flatMap((each) => {
    const text = oddsText(state, plan, each);
    return text ? t("MH.Board.Named", { name: each.name, text }) : [];
  });
  return { ...check, warnings: barred, more: [effectText(plan), ...odds] };
}

/** Without an item it is a plain blow. */
export async function useMove(actor: Actor.Implementation, item: string, options: UseOptions = {}): Posted {
  requireOwner(asAvenger(actor));
  const named = targetIds(options.targets ?? targetedActors().filter(isAvenger));
  const ids = [actor.uuid, ...named];
  const state = readState({ ids: [...ids, ...knownIds()], battle: combatFor({ ids })?.uuid ?? NO_BATTLE });
  const user = fighterOf(state, actor.uuid);
  const ability = abilityOf(user, item);
  const { move, checkPlan } = planOf(state, user, ability);
  const offered = candidatesFor(state, user, move).filter(({ presence }) => game.user.isGM || presence !== "hidden");
  const likeliest = offered.find((each) => (sideOf(each) === sideOf(user)) !== (move.use === "attack"));
  const picks = Boolean(options.dialog) && !options.targets && !(move.area && named.length > 1);
  // Outside a battle, the other side would be every foe in the world.
  const [crowd = []] = inBattle(state, user) ? crowdFor(state, user, ability) : [];
  const choices = [
    ...(crowd.length ? [{ id: ALL, name: word("AllOfThem", { count: crowd.length }) }] : []),
    ...offered,
  ];
  const targetsIn = ({ target }: Answers): string[] => {
    if (!picks) return named;
    if (target === ALL) return crowd;
    return target ? [target] : [];
  };
  const chooses = checkPlan && (move.use !== "whiteMagic" || state.realistic);
  const decision = await decide(
    {
      game: CATGIRL,
      title: moveName(move),
      key: user.id,
      mode: options.messageMode,
      answers: {
        target: [...named, ALL, likeliest?.id].find((id) => choices.some((each) => each.id === id)) ?? "",
        difficulty: readDifficulty(options.difficulty ?? ability.difficulty),
        modifier: String(options.modifier ?? ""),
      },
      fields: (answers) => [
        ...(picks ? [targetField(choices, answers)] : []),
        ...(chooses ? [difficultyField(answers)] : []),
        ...(checkPlan ? [modifierField(answers)] : []),
      ],
      forecast: (answers) =>
        forecastOf(
          state,
          user,
          ability,
          answers,
          targetsIn(answers).flatMap((id) => findFighter(state, id) ?? []),
        ),
    },
    options.dialog,
  );
  if (!decision) return null;
  const { answers, mode } = decision;
  const approach = { difficulty: readDifficulty(answers.difficulty), modifier: modifierAnswer(answers) };
  return sendChoice(adapter, { kind: "use", by: user.id, item, targets: targetsIn(answers), ...approach }, mode);
}

/** A talent that does nothing of its own is rolled as a check. Anything else that cannot be used is shown. */
export function useItem(item: Item.Implementation, options: UseOptions = {}): Posted {
  const { actor, id } = item;
  if (!isAvenger(actor) || actor.pack || !isAbility(item) || !id) return item.show(options);
  if (isMove(abilityFrom(item))) return useMove(actor, id, options);
  return item.type === "talent" && item.system.use === "none" ? actor.rollCheck(id, options) : item.show(options);
}
