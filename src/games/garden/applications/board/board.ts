import type { Choice } from "../../../../engine/choice.ts";
import { BattleBoard, showBoard } from "../../../../foundry/applications/board/board.ts";
import type { Gestures } from "../../../../foundry/applications/board/gestures.ts";
import { headView } from "../../../../foundry/applications/board/head-view.ts";
import type { Actions } from "../../../../foundry/applications/frame.ts";
import { callerOf } from "../../../../foundry/battle/card.ts";
import { target, targetedIds } from "../../../../foundry/battle/targets.ts";
import { templatePath } from "../../../../foundry/helpers/system.ts";
import { ask } from "../../../../foundry/sockets/send.ts";
import { ROSTER } from "../../actions/roster.ts";
import { readContext } from "../../data/adapter.ts";
import { canAct, type Fighter, isInFight, sideOf } from "../../rules/battle/fighter.ts";
import { rangeOf } from "../../rules/battle/ranges.ts";
import { type BattleContext, findFighter, hasTurn, membersOf, no } from "../../rules/battle/state.ts";
import { GARDEN } from "../../rules/vocabulary.ts";
import { Offers } from "../offers.ts";
import { barView, onBoard } from "./action-bar.ts";
import { fieldView, seenBy } from "./field-view.ts";

/** A teleport, or the GM's free placing, whose ranges are still being chosen. */
interface Arranging {
  choice: Partial<Choice>;
  name: string;
  ranges: Map<string, number>;
}

/** The enemy who is acting, since that is whom a held action is for, or else the nearest. */
function likelyTarget(context: BattleContext, viewer: Fighter): Fighter | undefined {
  const distance = (enemy: Fighter): number =>
    hasTurn(context.state, enemy) ? -1 : rangeOf(context.state, viewer, enemy);
  return seenBy(context)
    .filter((each) => sideOf(each) !== sideOf(viewer) && canAct(each))
    .sort((a, b) => distance(a) - distance(b))[0];
}

class RangeBoard extends BattleBoard {
  static override DEFAULT_OPTIONS = {
    classes: ["mh-garden"],
    position: { width: 900 },
    window: { title: "MH.Garden.Board.Title" },
  };

  static override PARTS = { body: { template: templatePath("garden/board") } };

  protected readonly roster = ROSTER;

  protected readonly gestures: Gestures = {
    toward: (from, key) => {
      const shift = { ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0;
      return from.parentElement?.querySelector<HTMLElement>(`[data-range="${Number(from.dataset.range) + shift}"]`);
    },
    move: (id, _from, { range }) => this.#shift(id, Number(range)),
  };

  #viewing = "";
  #arranging: Arranging | null = null;

  #context(): BattleContext {
    return readContext({ ids: [], battle: this.combat.uuid }, callerOf(game.user));
  }

  /** Whoever she chose this turn, else whoever's turn it is if she may act for them, else her own knight. */
  #viewer(context: BattleContext): Fighter | undefined {
    const seen = seenBy(context);
    const hers = seen.filter(({ id }) => context.controls(id));
    const knight = hers.find(({ kind }) => kind === "knight");
    return (
      seen.find(({ id }) => id === this.#viewing) ??
      hers.find((each) => hasTurn(context.state, each)) ??
      knight ??
      hers[0] ??
      seen[0]
    );
  }

  protected override turnPassed(): void {
    this.#viewing = "";
    this.#arranging = null;
  }

  #head(offers: Offers): object {
    const { state, controls, gm } = offers.context;
    if (!state.battle) return {};
    const members = membersOf(state).map((each) => ({
      ...each,
      side: sideOf(each),
      able: canAct(each),
      hers: controls(each.id),
    }));
    const opening = { heading: onBoard("Opening"), status: onBoard(gm ? "OpeningHint.gm" : "OpeningHint.player") };
    return headView({ battle: state.battle.id, clock: state.battle.values.clock, members, offers, opening });
  }

  protected override boardView(): Promise<object> {
    const context = this.#context();
    const offers = new Offers(context);
    const viewer = this.#viewer(context);
    if (!viewer)
      return Promise.resolve({ ...this.#head(offers), empty: onBoard(context.gm ? "Empty.gm" : "Empty.player") });
    const targeted = targetedIds().flatMap((id) => seenBy(context).find((each) => each.id === id) ?? []);
    const marked = targeted.findLast((each) => each !== viewer && sideOf(each) === sideOf(viewer));
    const chosen = targeted.findLast((each) => sideOf(each) !== sideOf(viewer) && isInFight(each));
    const enemy = chosen ?? likelyTarget(context, viewer);
    const hers = context.controls(viewer.id);
    return Promise.resolve({
      ...this.#head(offers),
      ...fieldView({
        context,
        viewer,
        marked: hers ? (marked ?? enemy) : undefined,
        arranged: this.#arranging?.ranges,
      }),
      bar: hers && barView(offers, viewer, marked, enemy),
      arranging: this.#arranging && onBoard("Arranging", { move: this.#arranging.name }),
    });
  }

  protected override abandon(): boolean {
    const had = this.#arranging !== null;
    this.#arranging = null;
    return had;
  }

  #arrange(choice: Partial<Choice>, name: string): Promise<unknown> {
    this.#viewing = choice.by ?? "";
    this.#arranging = { choice, name, ranges: new Map() };
    return this.render();
  }

  async #ask(choice: Partial<Choice>): Promise<void> {
    await ask(GARDEN, { ...choice, battle: this.combat.uuid });
    this.#arranging = null;
    await this.render();
  }

  override async choose(choice: Partial<Choice>): Promise<void> {
    const powers = choice.kind === "use" ? findFighter(this.#context().state, choice.by ?? "")?.powers : [];
    const power = powers?.find(({ id }) => id === choice.item);
    const teleports = power?.effect === "jump" || power?.effect === "step";
    // One that will be refused is refused now, before she has arranged anything.
    const possible = game.user.isGM || new Offers(this.#context()).allowed(choice, { label: "" }).length > 0;
    await (teleports && possible ? this.#arrange(choice, power.name) : this.#ask(choice));
  }

  async #shift(id: string, range: number): Promise<unknown> {
    if (this.#arranging) {
      this.#arranging.ranges.set(id, range);
      return this.render();
    }
    const context = this.#context();
    const [viewer, other] = [this.#viewer(context), findFighter(context.state, id)];
    if (!viewer || !other) return;
    const choice = { by: viewer.id, targets: [id] };
    if (!this.combat.round) return this.#ask({ ...choice, kind: "place", option: String(range) });
    const steps = range - rangeOf(context.state, viewer, other);
    if (Math.abs(steps) > 1) throw no("oneStep");
    return this.#ask({ ...choice, kind: "move", option: steps < 0 ? "closer" : "farther" });
  }

  protected override actions(): Actions {
    return {
      ...super.actions(),
      viewFrom: ({ id = "" }) => {
        this.#viewing = id;
        this.abandon();
        return this.render();
      },
      mark: ({ id = "" }) => target(id, { only: true }),
      shift: ({ id = "", to }) => this.#shift(id, Number(to)),
      place: ({ id = "" }) => this.#arrange({ kind: "place", by: id }, onBoard("Place")),
      arranged: () => {
        const { choice, ranges } = this.#arranging ?? {};
        return ranges && this.#ask({ ...choice, targets: [...ranges.keys()], option: [...ranges.values()].join("") });
      },
    };
  }
}

/** `choice` is then made as if she had pressed its button there. */
export async function openBoard(combat: Combat.Implementation | null, choice?: Partial<Choice>): Promise<void> {
  const board = await showBoard(GARDEN, RangeBoard, combat);
  if (choice) await board?.choose(choice);
}
