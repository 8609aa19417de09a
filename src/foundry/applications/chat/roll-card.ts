import { CardData, type Watch } from "../../data/card-data.ts";
import { text, type TextField } from "../../data/fields.ts";
import { type CheckSetup, checkView } from "../../dice/check-roll.ts";
import { checkOf, contestAnswers, type PostedCheck } from "../../dice/contest.ts";
import { isRolling } from "../../dice/dice-so-nice.ts";
import { unpackChoice } from "../../games/card-view.ts";
import { gameById, runtimeOf } from "../../games/registry.ts";
import { findActor, messageModeOf } from "../../helpers/boundary.ts";
import { renderTemplate } from "../../helpers/system.ts";
import { numeral, t } from "../../helpers/text.ts";
import { sendRequest } from "../../sockets/send.ts";
import { wantsDialog } from "../roll-dialog/roll-dialog.ts";
import { callAnswered } from "./call-card.ts";

type RollCardSchema = { actor: TextField };

interface ContestView {
  answers: string[];
  waiting?: string;
  button?: string;
}

/** The chance that it had before the boost would mislead, so none is shown. */
function boostedHtml({ setup, roll }: PostedCheck): Promise<string> {
  return renderTemplate("core/roll", { ...checkView(setup, roll.faces), chance: undefined });
}

/** The card of any roll that stands by itself: a check, a charaloss roll or a pool. */
export class RollCard extends CardData<RollCardSchema> {
  static override defineSchema(): RollCardSchema {
    return { actor: text() };
  }

  override get related(): string[] {
    const goal = checkOf(this.parent)?.setup.goal;
    const call = callAnswered(this.parent);
    return [...(goal?.kind === "answer" ? [goal.message] : []), ...(call ? [call] : [])];
  }

  override async draw(watch: Watch): Promise<string> {
    watch(this.parent.id ?? "", this.actor);
    const isPrivate = !this.parent.isContentVisible;
    const check = checkOf(this.parent);
    const boosted =
      !isPrivate && check && (check.roll.boosts.length || check.setup.declared !== undefined)
        ? [boostedHtml(check)]
        : null;
    const rolls = await Promise.all(boosted ?? this.parent.rolls.map((roll) => roll.render({ isPrivate })));
    const setup = check?.setup;
    const groups =
      check && !isPrivate ? await (await gameById(check.setup.game)?.load())?.battle.checkButtons?.(check, watch) : [];
    if (setup?.goal.kind === "challenge")
      watch(setup.goal.opponent, ...contestAnswers(this.parent).map(({ message }) => message.id ?? ""));
    const whole = setup && (await this.#contestView(setup));
    // The defender of a private contest is asked for her roll, and shown nothing else.
    const asked = setup?.goal.kind === "challenge" && setup.goal.opponent && whole?.button;
    const contest = isPrivate ? asked && { button: asked } : whole;
    return renderTemplate("core/roll-card", {
      rolls,
      contest,
      groups,
      game: (contest || groups?.length) && setup?.game,
    });
  }

  async #contestView({ goal, name }: CheckSetup): Promise<ContestView | undefined> {
    if (goal.kind !== "challenge") return undefined;
    const all = contestAnswers(this.parent);
    // A private challenge is answered blind, since the answer shows its total. Whoever can read it is told who won.
    const told = this.parent.whisper.length > 0;
    const answers = all.flatMap(({ message, setup, total, success }) => {
      const words = { name: setup.name, total: numeral(total), winner: success ? setup.name : name };
      if (isRolling(message) || !(told || message.isContentVisible)) return [];
      return t(message.isContentVisible ? "MH.Contest.Answered" : "MH.Contest.Decided", words);
    });
    if (!goal.opponent) {
      const canAnswer = game.actors.some((actor) => actor.isOwner && actor.uuid !== this.actor);
      return { answers, button: canAnswer ? t("MH.Contest.Answer") : undefined };
    }
    if (all.length) return { answers };
    const opponent = await findActor(goal.opponent);
    return {
      answers,
      waiting: t(opponent ? "MH.Contest.Waiting" : "MH.Refusal.Gone", { name: goal.name }),
      button: opponent?.isOwner ? t("MH.Contest.AnswerAs", { name: goal.name }) : undefined,
    };
  }

  override async press(action: string, { choice }: DOMStringMap, event: MouseEvent): Promise<unknown> {
    const id = checkOf(this.parent)?.setup.game ?? "";
    if (action === "step") return sendRequest(id, unpackChoice(choice), messageModeOf(this.parent) ?? "public");
    return (await runtimeOf(id)).actions.answerContest?.(this.parent, { dialog: wantsDialog(event) });
  }
}
