import { Refusal } from "../../../engine/util/refusal.ts";
import { readInteger } from "../../../engine/util/typed-input.ts";
import { COMPANION, isCompanion } from "../../battle/actors.ts";
import type { Call, PartyDefinition } from "../../games/party.ts";
import { runtimeOf } from "../../games/registry.ts";
import type { WindowOptions } from "../../helpers/app-types.ts";
import { actorAt, openSheet, update } from "../../helpers/boundary.ts";
import { templatePath } from "../../helpers/system.ts";
import { numeral, percent, t } from "../../helpers/text.ts";
import { CALL_MODES, postCall } from "../chat/call-card.ts";
import { type Field, modeField } from "../form-fields.ts";
import { clickActions } from "../frame.ts";
import { LiveWindow } from "../live-window.ts";
import { wholeAnswer } from "../roll-dialog/answers.ts";

/** The GM's view of one game's party, with what she asks of all of them at once. */
class PartyWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["mh-party"],
    position: { width: 780, height: 500 },
    window: { title: "MH.Party.Title", icon: "fa-solid fa-users", resizable: true },
    actions: clickActions<PartyWindow>({
      include({ id = "" }) {
        if (!this.#leftOut.delete(id)) this.#leftOut.add(id);
        return this.render();
      },
      openSheet: ({ id = "" }) => openSheet(actorAt(id) ?? undefined),
      dismiss: ({ id = "" }) => {
        const actor = actorAt(id);
        return actor && update(actor, { [COMPANION]: false });
      },
      ask() {
        return this.#ask();
      },
      command({ command }) {
        return this.#party
          .commands()
          .find(({ id }) => id === command)
          ?.run(this.#included());
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("core/party") } };

  readonly #game: string;
  readonly #party: PartyDefinition;
  readonly #leftOut = new Set<string>();
  readonly #answers: Record<string, string> = { call: "", target: "", mode: "public" };

  constructor(game: string, party: PartyDefinition) {
    super({ classes: [`mh-${game}`] });
    this.#game = game;
    this.#party = party;
  }

  #call(): Call | undefined {
    const calls = this.#party.calls();
    return calls.find(({ id }) => id === this.#answers.call) ?? calls[0];
  }

  #fields(): Field[] {
    const call = this.#call();
    const { target, mode } = this.#answers;
    const calls = this.#party.calls().map(({ id, label }) => ({ value: id, label, selected: id === call?.id }));
    const goal = {
      name: "target",
      label: t(this.#party.targetLabel ?? "MH.Dialog.Target"),
      value: target,
      placeholder: t("MH.Dialog.NoTarget"),
    };
    return [
      { name: "call", label: t("MH.Party.Roll"), options: calls },
      ...(call?.hasTarget ? [goal] : []),
      modeField(CALL_MODES, mode),
    ];
  }

  #row(actor: Actor.Implementation): object {
    const row = this.#party.row(actor);
    const chance = this.#call()?.chance(actor, readInteger(this.#answers.target ?? "")) ?? null;
    return {
      ...row,
      id: actor.uuid,
      name: actor.name,
      img: actor.img,
      companion: isCompanion(actor),
      included: !this.#leftOut.has(actor.uuid),
      include: t("MH.Party.Include", { name: actor.name }),
      meters: row.meters.map((meter) => ({
        ...meter,
        value: numeral(meter.value),
        width: Math.round((Math.max(0, meter.value) / Math.max(1, meter.max)) * 100),
      })),
      chance: chance === null ? "" : percent(chance),
    };
  }

  protected override view(): object {
    return {
      rows: this.#party.members().map((actor) => this.#row(actor)),
      empty: this.#party.empty(),
      fields: this.#fields(),
      commands: this.#party.commands(),
    };
  }

  protected override onInput({ name, value }: HTMLInputElement): unknown {
    this.#answers[name] = value;
    return this.render();
  }

  #included(): Actor.Implementation[] {
    const actors = this.#party.members().filter(({ uuid }) => !this.#leftOut.has(uuid));
    if (!actors.length) throw new Refusal("MH.Party.Nobody");
    return actors;
  }

  #ask(): Promise<unknown> {
    const call = this.#call();
    const target = call?.hasTarget ? wholeAnswer(this.#answers.target, "target", 0) : null;
    return postCall({ game: this.#game, call: call?.id, target, mode: this.#answers.mode }, this.#included());
  }
}

const windows = new Map<string, PartyWindow>();

export async function openParty(id: string): Promise<void> {
  if (!game.user.isGM) throw new Refusal("MH.Party.GmOnly");
  const { party } = await runtimeOf(id);
  const window = windows.get(id) ?? new PartyWindow(id, party);
  windows.set(id, window);
  await window.render({ force: true });
}
