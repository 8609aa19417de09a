import type { ChoiceRequest } from "../../engine/choice-request.ts";
import { turnKey } from "../../engine/turn-state.ts";
import { Refusal } from "../../engine/util/refusal.ts";
import { awaitedIn } from "../battle/awaited.ts";
import { actorsIn, MADE_AT, readTurnState } from "../battle/combats.ts";
import { hostLog } from "../battle/step-log.ts";
import { gameOfCombat, gameOfType, gamesOn } from "../games/registry.ts";
import { amend } from "../helpers/boundary.ts";
import { attempt, causeOf, confirm, counted, t, warn } from "../helpers/text.ts";
import { sendRequest } from "../sockets/send.ts";

/** The reasons for which a battle stays: nothing has gone wrong, and she may not end it. */
const FORBIDDEN = ["MH.Table.Stopped", "MH.Table.NotYours", "MH.Table.GmOnly", "MH.Data.Newer", "MH.Data.Behind"];

/** The tracker's buttons become requests, so that a round is played once, by the rules, whoever presses them. */
export class HeroinesCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  #sendRequest(kind: string, more: Partial<ChoiceRequest> = {}): Promise<unknown> {
    const turnState = readTurnState(this);
    const choice = {
      kind,
      battle: this.uuid,
      option: turnKey(turnState),
      by: kind === "endTurn" ? turnState.turn : "",
      ...more,
    };
    const definition = gameOfCombat(this) ?? gamesOn()[0];
    return sendRequest(definition?.id ?? "", choice);
  }

  #request(kind: string, more?: Partial<ChoiceRequest>): Promise<unknown> {
    return attempt(() => this.#sendRequest(kind, more));
  }

  override async startCombat(): Promise<this> {
    await this.#request("begin");
    return this;
  }

  override async nextTurn(): Promise<this> {
    await this.#request("endTurn");
    return this;
  }

  override async previousTurn(): Promise<this> {
    await this.#request("backTurn");
    return this;
  }

  override async nextRound(): Promise<this> {
    await this.#request("nextRound");
    return this;
  }

  override async previousRound(): Promise<this> {
    await this.#request("backRound");
    return this;
  }

  /** The rules set the order. A game whose initiative is rolled once rolls it for these. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    const targets = [ids].flat().flatMap((id) => this.combatants.get(id)?.actor?.uuid ?? []);
    await this.#request("tidy", { by: targets[0], targets });
    return this;
  }

  /** Foundry's own question is modal and waits for the deletion, so a second one could not be answered behind it. */
  override async endCombat(): Promise<this> {
    const waiting = (await awaitedIn(this.uuid)).filter(({ kind }) => kind === "defend" || kind === "confirm").length;
    const usual = t(`MH.Table.${this.round ? "EndQuestion" : "DiscardQuestion"}`);
    const agreed = await confirm(
      `MH.Board.${this.round ? "Finish" : "Discard"}`,
      waiting ? counted("MH.Table.Unanswered", waiting) : usual,
    );
    // Another GM may have ended it meanwhile.
    if (agreed && game.combats.has(this.id ?? "")) await this.delete();
    return this;
  }

  protected override async _preCreate(
    ...request: Parameters<Combat<SubType>["_preCreate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(...request)) === false) return false;
    amend(this, { [MADE_AT]: hostLog.value.count });
    return undefined;
  }

  /** An ending that fails does not keep the battle, which could otherwise never be deleted. */
  protected override async _preDelete(
    ...request: Parameters<Combat<SubType>["_preDelete"]>
  ): Promise<boolean | undefined> {
    if ((await super._preDelete(...request)) === false) return false;
    try {
      if (this.round > 0) await this.#sendRequest("finish");
    } catch (error) {
      const forbidden = error instanceof Refusal && FORBIDDEN.includes(error.key);
      if (forbidden) warn(error.key, error.words);
      else warn("MH.Table.EndFailed", { cause: causeOf(error) });
      return forbidden ? false : undefined;
    }
    return undefined;
  }
}

export class HeroinesCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /** The turn is an index, so it would pass to someone else when anyone earlier in the order leaves. */
  static override deleteDocuments: typeof Combatant.deleteDocuments = (ids = [], operation) => {
    const combat: unknown = operation?.parent;
    const { turns = [], combatant } = combat instanceof CONFIG.Combat.documentClass ? combat : {};
    const combatTurn = turns.filter(({ id }) => !ids.includes(id ?? "")).findIndex((each) => each === combatant);
    return super.deleteDocuments(ids, combatTurn < 0 ? operation : { combatTurn, ...operation });
  };

  override get isDefeated(): boolean {
    const { actor } = this;
    return super.isDefeated || Boolean(actor && gameOfType(actor.type)?.isOut(actor));
  }

  protected override async _preCreate(
    ...request: Parameters<Combatant<SubType>["_preCreate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(...request)) === false) return false;
    const refusal = this.#refusal();
    if (refusal) warn(`MH.Table.Join.${refusal}`, { name: this.actor?.name ?? "" });
    return refusal ? false : undefined;
  }

  #refusal(): string | null {
    const { actor, parent } = this;
    if (!actor || !parent) return null;
    const present = actorsIn(parent);
    const definition = gameOfType(actor.type);
    if (!definition?.fights(actor)) return "never";
    if (present.some(({ type }) => gameOfType(type) !== definition)) return "mixed";
    return present.some(({ uuid }) => uuid === actor.uuid) ? "twice" : null;
  }
}
