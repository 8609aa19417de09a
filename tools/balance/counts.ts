/** What happens inside the bot's battles of Heroine Crisis, besides who wins. */
import type { SharedChoice } from "../../src/engine/choice.ts";
import type { Outcome } from "../../src/engine/engine.ts";
import { fighterOf, findFighter } from "../../src/engine/state.ts";
import { turnStateOf } from "../../src/engine/turns.ts";
import { sum } from "../../src/engine/util/lines.ts";
import { moveOf } from "../../src/games/crisis/rules/battle/costs.ts";
import { apLeft, isDown } from "../../src/games/crisis/rules/battle/fighter.ts";
import { type CrisisRecord, takerOf, type TargetRow } from "../../src/games/crisis/rules/battle/records.ts";
import type { BattleState } from "../../src/games/crisis/rules/battle/state.ts";
import type { CrisisChoice } from "../../src/games/crisis/rules/choices.ts";

import { type Favourite, Favourites } from "./favourites.ts";

const mean = (numbers: number[]): number => sum(numbers) / numbers.length;

export class Counts {
  #battle: BattleState | undefined;
  #battles = 0;
  #earlyFalls = 0;
  /** Those who were up when the present battle began, and have had no turn. */
  #waiting = new Set<string>();
  /** As each last stood, since a hit is played again when someone covers or defends late. */
  readonly #hits = new Map<TargetRow, "direct" | "broke" | "held" | "bare">();
  readonly #moves = new Favourites();
  readonly #earned = new Map<string, { row: string; cp: number }>();

  watch(state: BattleState, choice: CrisisChoice | SharedChoice, { card, changes }: Outcome<CrisisRecord>): void {
    const heroines = state.fighters.filter(({ kind }) => kind === "heroine");
    if (state !== this.#battle) {
      [this.#battle, this.#waiting] = [state, new Set(heroines.filter((each) => !isDown(each)).map(({ id }) => id))];
      this.#battles++;
      for (const { name, values } of heroines)
        if (!this.#earned.has(name)) this.#earned.set(name, { row: values.row, cp: 0 });
    }
    if (heroines.some((each) => isDown(each) && this.#waiting.has(each.id))) {
      this.#earlyFalls++;
      this.#waiting.clear();
    }
    // A start-of-round move comes before the first turn, though the turn is already named.
    if (choice.kind === "endTurn" || card?.record.kind === "use") this.#noteTurn(state, choice);
    for (const change of changes) {
      const earned = change.key === "earned" && this.#earned.get(fighterOf(state, change.who).name);
      if (earned && "by" in change) earned.cp += change.by;
    }
    if (card?.record.kind === "use" && card.record.monster)
      for (const row of card.record.rows) this.#noteHit(state, row);
    if (choice.kind === "use" || choice.kind === "probe" || choice.kind === "finisher") this.#noteMove(state, choice);
  }

  #noteTurn(state: BattleState, choice: CrisisChoice | SharedChoice): void {
    if ("by" in choice && (choice.kind === "endTurn" || choice.by === turnStateOf(state).turn))
      this.#waiting.delete(choice.by ?? "");
  }

  #noteHit(state: BattleState, row: TargetRow): void {
    const { hit } = row;
    const taker = findFighter(state, takerOf(row));
    if (!hit || taker?.kind !== "heroine") return;
    this.#hits.set(row, hit.direct ? "direct" : hit.broke ? "broke" : apLeft(taker) ? "held" : "bare");
  }

  #noteMove(state: BattleState, { kind, by, item = "" }: { kind: string; by: string; item?: string }): void {
    const user = fighterOf(state, by);
    const move =
      kind === "use" ? moveOf(user, item) : { name: kind === "probe" ? "A check" : "The finisher", timing: "full" };
    if (user.kind === "heroine" && move.timing === "full") this.#moves.add(user.name, move.name);
  }

  /** All but `favourites` are shares. */
  get figures(): Record<"direct" | "breaks" | "backRowCp" | "earlyFalls", number> & {
    favourites: Favourite[];
  } {
    const hits = [...this.#hits.values()];
    const [direct = 0, broke = 0, held = 0] = ["direct", "broke", "held"].map(
      (kind) => hits.filter((each) => each === kind).length,
    );
    const cpIn = (wanted: string): number =>
      mean([...this.#earned.values()].filter(({ row }) => row === wanted).map(({ cp }) => cp));
    return {
      direct: direct / (direct + broke + held),
      breaks: broke / (broke + held),
      backRowCp: cpIn("back") / cpIn("front"),
      earlyFalls: this.#earlyFalls / this.#battles,
      favourites: this.#moves.all,
    };
  }
}
