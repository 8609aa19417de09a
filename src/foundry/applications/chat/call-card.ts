import { Refusal } from "../../../engine/util/refusal.ts";
import { messagesWhere } from "../../battle/message-order.ts";
import { CardData, type Watch } from "../../data/card-data.ts";
import { choice, group, list, optionalNumber, text } from "../../data/fields.ts";
import { CardRoll } from "../../dice/card-roll.ts";
import { checkOf } from "../../dice/contest.ts";
import { isRolling } from "../../dice/dice-so-nice.ts";
import type { Call } from "../../games/party.ts";
import { gameById } from "../../games/registry.ts";
import { actorAt, createMessage, sourceOf } from "../../helpers/boundary.ts";
import { renderTemplate } from "../../helpers/system.ts";
import { numeral, percent, t } from "../../helpers/text.ts";
import { wantsDialog } from "../roll-dialog/roll-dialog.ts";

export const CALL_MODES = ["public", "gm", "blind"] as const;

const callSchema = () => ({
  game: text(),
  call: text(),
  target: optionalNumber(),
  /** Who sees the answers. */
  mode: choice(CALL_MODES, "public"),
  cast: list(group({ id: text(), name: text() })),
});

export function callAnswered({ rolls: [roll] }: ChatMessage.Implementation): string | undefined {
  return roll instanceof CardRoll ? roll.call : undefined;
}

export function postCall(
  asked: { game: string; call?: string; target: number | null; mode?: string },
  actors: Actor.Implementation[],
): Promise<unknown> {
  const system = { ...asked, cast: actors.map(({ uuid, name }) => ({ id: uuid, name })) };
  return createMessage({ type: "call", speaker: { alias: game.user.name }, system }, "public");
}

function resultView(message: ChatMessage.Implementation): object {
  if (!message.isContentVisible) return { result: t("MH.Roll.Hidden") };
  if (isRolling(message)) return { waiting: t("MH.Party.Waiting") };
  const [roll] = message.rolls;
  // A check may have been boosted since it was rolled.
  const check = checkOf(message);
  const { total = 0, success = null } = check ?? (roll instanceof CardRoll ? roll : {});
  if (check?.setup.yielded) return { result: t("MH.Roll.Yielded"), tone: "bad" };
  if (success === null) return { result: numeral(total) };
  const outcome = t(`MH.Roll.Outcome.${success ? "success" : "failure"}`);
  return { result: `${numeral(total)} · ${outcome}`, tone: success ? "good" : "bad" };
}

/** The GM's request for a roll. Each answer is a message of the roller's own, which points back to this one. */
export class CallCard extends CardData<ReturnType<typeof callSchema>> {
  static override defineSchema = callSchema;

  async #call(): Promise<Call | undefined> {
    return (await gameById(this.game)?.load())?.party.calls().find(({ id }) => id === this.call);
  }

  /** Her first, so that rolling again changes nothing. */
  #answer(uuid: string): ChatMessage.Implementation | undefined {
    return messagesWhere(
      (message) => callAnswered(message) === this.parent.id && sourceOf(message, "system.actor") === uuid,
    )[0];
  }

  #row({ id, name }: { id: string; name: string }, call: Call | undefined): object {
    const actor = actorAt(id);
    const answer = this.#answer(id);
    const who = { id, name, img: actor?.img };
    if (answer) return { ...who, ...resultView(answer) };
    if (!actor?.isOwner) return { ...who, waiting: t(actor ? "MH.Party.Waiting" : "MH.Party.Gone") };
    const chance = call?.chance(actor, this.target) ?? null;
    return { ...who, roll: t("MH.Contest.AnswerAs", { name }), chance: chance === null ? "" : percent(chance) };
  }

  override async draw(watch: Watch): Promise<string> {
    watch(...this.cast.flatMap(({ id }) => [id, this.#answer(id)?.id ?? ""]));
    if (!this.parent.isContentVisible) return renderTemplate("core/roll", { hidden: true });
    const call = await this.#call();
    return renderTemplate("core/call-card", {
      game: this.game,
      title: call?.label,
      subtitle: this.target === null ? t("MH.Party.Asks") : t("MH.Party.AsksAgainst", { target: this.target }),
      rows: this.cast.map((each) => this.#row(each, call)),
    });
  }

  override async press(_action: string, { actor: uuid = "" }: DOMStringMap, event: MouseEvent): Promise<unknown> {
    const actor = actorAt(uuid);
    if (!actor) return null;
    if (this.#answer(uuid)) throw new Refusal("MH.Party.Answered", { name: actor.name });
    const options = { messageMode: this.mode, dialog: wantsDialog(event), call: this.parent.id ?? "" };
    return (await this.#call())?.roll(actor, { ...options, target: this.target ?? undefined });
  }
}
