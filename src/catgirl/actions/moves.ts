/** Attacking and healing, from a sheet, the board or a macro. */
import { t } from "../../core/foundry/text.ts";
import type { Posted, UseOptions } from "../../core/games/game.ts";
import { joined } from "../../core/games/offers.ts";
import { ask } from "../../core/table/asking.ts";
import { meansOf } from "../../core/table/card.ts";
import { knownActors, targetIds } from "../../core/table/cast.ts";
import { targetedActors } from "../../core/table/targets.ts";
import { combatFor, NO_BATTLE } from "../../core/table/rulebook.ts";
import { modifierAnswer, modifierField, requireOwner, targetField } from "../../core/ui/answers.ts";
import { type Answers, decide, type Forecast } from "../../core/ui/roll-dialog.ts";
import { asAvenger, isAvenger } from "../data/avenger.ts";
import { readPlay } from "../data/stage.ts";
import { isTrick, trickFrom } from "../data/tricks.ts";
import { type Avenger, sideOf, type Trick } from "../rules/avenger.ts";
import { isMove, planOf, targetObjection, trickOf, userObjection } from "../rules/scene/moves.ts";
import { candidatesFor } from "../rules/scene/use.ts";
import { avengerOf, findAvenger, type World } from "../rules/scene/world.ts";
import { CATGIRL, DIFFICULTIES } from "../rules/vocabulary.ts";
import { difficultyField, readDifficulty } from "./checks.ts";
import { chanceText, effectText, moveName, oddsText, trialForecast, word } from "./words.ts";

export const knownIds = (): string[] =>
  knownActors()
    .filter(isAvenger)
    .map(({ uuid }) => uuid);

function forecastOf(world: World, user: Avenger, trick: Trick, answers: Answers, targets: Avenger[]): Forecast {
  const modifier = modifierAnswer(answers);
  const plan = planOf(world, user, trick, { modifier, difficulty: readDifficulty(answers.difficulty) });
  const check = plan.trial ? trialForecast(plan.trial) : { lines: [], formula: "", caption: word("Odds.automatic") };
  const [first] = targets;
  const objections = [
    userObjection(world, user, trick),
    ...targets.map((each) => targetObjection(world, plan.move, each)),
  ];
  const barred = objections.flatMap((each) => (each ? t(each.key, each.words) : []));
  if (trick.use === "whiteMagic" && world.realistic) {
    const more = DIFFICULTIES.map((difficulty) => {
      const each = planOf(world, user, trick, { modifier, difficulty });
      const text = joined(chanceText(each), effectText(each), first && oddsText(world, each, first));
      return t("MH.Board.Named", { name: word(`Level.${difficulty}`), text });
    });
    return { ...check, warnings: barred, more: [...more, word("Odds.risk")] };
  }
  const odds = targets.flatMap((each) => {
    const text = oddsText(world, plan, each);
    return text ? t("MH.Board.Named", { name: each.name, text }) : [];
  });
  return { ...check, warnings: barred, more: [effectText(plan), ...odds] };
}

/** Without an item it is a plain blow. */
export async function useMove(actor: Actor.Implementation, item: string, options: UseOptions = {}): Posted {
  requireOwner(asAvenger(actor));
  const named = targetIds(options.targets ?? targetedActors().filter(isAvenger));
  const ids = [actor.uuid, ...named];
  const { world } = readPlay(
    { ids: [...ids, ...knownIds()], battle: combatFor({ ids })?.uuid ?? NO_BATTLE },
    meansOf(game.user),
  );
  const user = avengerOf(world, actor.uuid);
  const trick = trickOf(user, item);
  const { move, trial } = planOf(world, user, trick);
  const offered = candidatesFor(world, user, move).filter(({ presence }) => game.user.isGM || presence !== "hidden");
  const likeliest = offered.find((each) => (sideOf(each) === sideOf(user)) !== (move.use === "attack"));
  const picks = Boolean(options.dialog) && !options.targets && !(move.area && named.length > 1);
  const targetsIn = ({ target }: Answers): string[] => (picks ? (target ? [target] : []) : named);
  const chooses = trial && (move.use !== "whiteMagic" || world.realistic);
  const decision = await decide(
    {
      game: CATGIRL,
      title: moveName(move),
      mode: options.messageMode,
      answers: {
        target: [...named, likeliest?.id].find((id) => offered.some((each) => each.id === id)) ?? "",
        difficulty: readDifficulty(options.difficulty ?? trick.difficulty),
        modifier: String(options.modifier ?? ""),
      },
      fields: (answers) => [
        ...(picks ? [targetField(offered, answers)] : []),
        ...(chooses ? [difficultyField(answers)] : []),
        ...(trial ? [modifierField(answers)] : []),
      ],
      forecast: (answers) =>
        forecastOf(
          world,
          user,
          trick,
          answers,
          targetsIn(answers).flatMap((id) => findAvenger(world, id) ?? []),
        ),
    },
    options.dialog,
  );
  if (!decision) return null;
  const { answers, mode } = decision;
  return ask(
    CATGIRL,
    {
      kind: "use",
      by: user.id,
      item,
      targets: targetsIn(answers),
      option: answers.difficulty,
      amount: modifierAnswer(answers),
    },
    mode,
  );
}

/** A talent that does nothing of its own is rolled as a check. Anything else that cannot be used is shown. */
export function useItem(item: Item.Implementation, options: UseOptions = {}): Posted {
  const { actor, id } = item;
  if (!isAvenger(actor) || actor.pack || !isTrick(item) || !id) return item.show(options);
  if (isMove(trickFrom(item))) return useMove(actor, id, options);
  return item.type === "talent" && item.system.use === "none" ? actor.rollCheck(id, options) : item.show(options);
}
