import { templatePath } from "../../../core/foundry/system.ts";
import type { Choice } from "../../../core/steps/choice.ts";
import { ask } from "../../../core/table/asking.ts";
import { meansOf } from "../../../core/table/card.ts";
import type { Battlefield } from "../../../core/table/combats.ts";
import { target, targetedIds } from "../../../core/table/targets.ts";
import { BattleBoard, showBoard } from "../../../core/ui/board/board.ts";
import type { Gestures } from "../../../core/ui/board/gestures.ts";
import { headView } from "../../../core/ui/board/head-view.ts";
import type { Actions } from "../../../core/ui/live-window.ts";
import { MUSTER } from "../../actions/muster.ts";
import { readPlay } from "../../data/stage.ts";
import { canAct, type Fighter, isInFight, sideOf } from "../../rules/battle/fighter.ts";
import { rangeOf } from "../../rules/battle/ranges.ts";
import { findFighter, hasTurn, membersOf, no, type Play } from "../../rules/battle/world.ts";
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
function likelyTarget(play: Play, viewer: Fighter): Fighter | undefined {
  const distance = (enemy: Fighter): number => (hasTurn(play.world, enemy) ? -1 : rangeOf(play.world, viewer, enemy));
  return seenBy(play)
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

  protected readonly muster = MUSTER;

  protected readonly gestures: Gestures = {
    toward: (from, key) => {
      const shift = { ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0;
      return from.parentElement?.querySelector<HTMLElement>(`[data-range="${Number(from.dataset.range) + shift}"]`);
    },
    move: (id, _from, { range }) => this.#shift(id, Number(range)),
  };

  #viewing = "";
  #arranging: Arranging | null = null;

  #play(): Play {
    return readPlay({ ids: [], battle: this.combat.uuid }, meansOf(game.user));
  }

  /** Whoever she chose this turn, else whoever's turn it is if she may act for them, else her own knight. */
  #viewer(play: Play): Fighter | undefined {
    const seen = seenBy(play);
    const hers = seen.filter(({ id }) => play.controls(id));
    const knight = hers.find(({ kind }) => kind === "knight");
    return (
      seen.find(({ id }) => id === this.#viewing) ??
      hers.find((each) => hasTurn(play.world, each)) ??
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
    const { world, controls, gm } = offers.play;
    if (!world.battle) return {};
    const members = membersOf(world).map((each) => ({
      ...each,
      side: sideOf(each),
      able: canAct(each),
      hers: controls(each.id),
    }));
    const opening = { heading: onBoard("Opening"), status: onBoard(gm ? "OpeningHint.gm" : "OpeningHint.player") };
    return headView({ battle: world.battle.id, clock: world.battle.values.clock, members, offers, opening });
  }

  protected override boardView(): Promise<object> {
    const play = this.#play();
    const offers = new Offers(play);
    const viewer = this.#viewer(play);
    if (!viewer)
      return Promise.resolve({ ...this.#head(offers), empty: onBoard(play.gm ? "Empty.gm" : "Empty.player") });
    const targeted = targetedIds().flatMap((id) => seenBy(play).find((each) => each.id === id) ?? []);
    const marked = targeted.findLast((each) => each !== viewer && sideOf(each) === sideOf(viewer));
    const chosen = targeted.findLast((each) => sideOf(each) !== sideOf(viewer) && isInFight(each));
    const enemy = chosen ?? likelyTarget(play, viewer);
    const hers = play.controls(viewer.id);
    return Promise.resolve({
      ...this.#head(offers),
      ...fieldView({ play, viewer, marked: hers ? (marked ?? enemy) : undefined, arranged: this.#arranging?.ranges }),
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
    const powers = choice.kind === "use" ? findFighter(this.#play().world, choice.by ?? "")?.powers : [];
    const power = powers?.find(({ id }) => id === choice.item);
    const teleports = power?.effect === "jump" || power?.effect === "step";
    // One that will be refused is refused now, before she has arranged anything.
    const possible = game.user.isGM || new Offers(this.#play()).allowed(choice, { label: "" }).length > 0;
    await (teleports && possible ? this.#arrange(choice, power.name) : this.#ask(choice));
  }

  async #shift(id: string, range: number): Promise<unknown> {
    if (this.#arranging) {
      this.#arranging.ranges.set(id, range);
      return this.render();
    }
    const play = this.#play();
    const [viewer, other] = [this.#viewer(play), findFighter(play.world, id)];
    if (!viewer || !other) return;
    const choice = { by: viewer.id, targets: [id] };
    if (!this.combat.round) return this.#ask({ ...choice, kind: "place", option: String(range) });
    const steps = range - rangeOf(play.world, viewer, other);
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
export async function openBoard(combat: Battlefield | null, choice?: Partial<Choice>): Promise<void> {
  const board = await showBoard(GARDEN, RangeBoard, combat);
  if (choice) await board?.choose(choice);
}
