/** What every game's step cards share: reading the state behind one, Undo, the rows that wait, and the common blocks. */
import type { BaseChoice, Decision, SharedChoice } from "../../../engine/choice.ts";
import { keptBy } from "../../../engine/kept-dice.ts";
import { type Change, findEntity, netChanges } from "../../../engine/ledger.ts";
import { type BaseState, momentIn, type RecordIn } from "../../../engine/state.ts";
import { isWaiting, rowsOf } from "../../../engine/targets.ts";
import type { Place } from "../../../engine/turn-state.ts";
import { knownIds } from "../../battle/actors.ts";
import { type BattleAdapter, combatFor, NO_BATTLE } from "../../battle/adapter.ts";
import { scopeOf, type StoredCard } from "../../battle/card.ts";
import { readKeptDice } from "../../battle/read-step.ts";
import type { Watch } from "../../data/card-data.ts";
import {
  type AwaitedRow,
  type Block,
  type ButtonGroup,
  type Note,
  packChoice,
  type StepView,
  TARGETED,
} from "../../games/card-view.ts";
import type { BattleDefinition } from "../../games/definition.ts";
import { actorAt } from "../../helpers/boundary.ts";
import { t } from "../../helpers/text.ts";
import { type ButtonLabel, group } from "../buttons.ts";
import { CardContext } from "./card-context.ts";
import { drawnFace } from "../../show/faces.ts";

/** What a game supplies. The board shows a waiting target by her `targetBlock`. */
export interface CardDefinition<State extends BaseState, Choice extends BaseChoice> {
  view(context: CardContext<State, Choice>): StepView;
  /** Whether it may yet be aimed at someone whom this user knows, and who is in no battle. */
  looksForTargets?(record: RecordIn<State>): boolean;
  /** Alters how the board shows a decision that the card is waiting for. */
  awaited?(context: CardContext<State, Choice>, decision: Decision, usual: AwaitedRow): AwaitedRow;
}

/** Its dice stay in sight, without what came of them. While she has kept them, a GM can let her roll afresh. */
function undoneView<State extends BaseState, Choice extends BaseChoice>(
  context: CardContext<State, Choice>,
  view: StepView,
): StepView {
  const { state, card } = context;
  const hasDice = (roll: Block["roll"]): boolean => Boolean(roll?.dice.length);
  const blocks = view.blocks.flatMap(({ key, roll, rolls = [] }): Block[] => {
    const block = { key, roll: hasDice(roll) ? roll : undefined, rolls: rolls.filter(hasDice) };
    return block.roll || block.rolls.length ? [block] : [];
  });
  readKeptDice(state);
  const { by } = card.record;
  if (context.latest && card.dice?.used?.length && keptBy(state, by).length) {
    const allow = context.allowed({ kind: "allowReroll", by }, () => ({ label: t("MH.Table.AllowReroll") }));
    blocks.push({ key: "kept", texts: [t("MH.Table.DiceKept", { name: context.nameOf(by) })], groups: group(allow) });
  }
  return { ...view, blocks, undoable: false };
}

export function cardFrame<State extends BaseState, Choice extends BaseChoice>(
  adapter: BattleAdapter<State, Choice>,
  cards: CardDefinition<State, Choice>,
): Pick<BattleDefinition, "cardView" | "awaitedOn"> {
  async function contextOf(card: StoredCard, watch?: Watch): Promise<CardContext<State, Choice>> {
    const scope = scopeOf(card);
    // Those who are merely known must not decide which battle is read.
    const battle = combatFor(scope)?.uuid ?? NO_BATTLE;
    watch?.(battle, ...scope.ids);
    const known = cards.looksForTargets?.(card.record) ? knownIds() : [];
    const state = await adapter.read({ ids: [...scope.ids, ...known], battle });
    // While it can still be answered or aimed, any bystander may become able to help or to be its target.
    if (known.length || card.record.moment === momentIn(state) || rowsOf(card.record).some(isWaiting))
      watch?.(...state.fighters.map(({ id }) => id));
    return new CardContext(adapter, state, card, watch);
  }

  return {
    async cardView(card, watch) {
      const context = await contextOf(card, watch);
      if (card.undone) return undoneView(context, cards.view(context));
      // A GM keeps the button, which then tells her what is in the way.
      const undoable = context.gm || !context.reasonAgainst({ kind: "undo", card: card.id, veto: false });
      return { undoable, ...cards.view(context) };
    },

    async awaitedOn(card) {
      const context = await contextOf(card);
      const { title: move, blocks } = cards.view(context);
      return adapter.engine.pending(context.state).flatMap((decision) => {
        const { kind, by, row } = decision;
        if (!decision.card || (decision.optional && !decision.fleeting && kind !== "aim")) return [];
        const block = blocks.find(({ key }) => key === (row === undefined || kind === "aim" ? kind : `row-${row}`)) ?? {
          key: "",
        };
        const usual = {
          key: `${card.id}-${row ?? kind}-${by}`,
          kind,
          by,
          move,
          block,
        };
        return cards.awaited?.(context, decision, usual) ?? usual;
      });
    },
  };
}

/** What every target's block has: who she is, whose move it is, and the GM's button if it is held. */
export function targetBlock<State extends BaseState, Choice extends BaseChoice>(
  context: CardContext<State, Choice>,
  index: number,
  id: string,
  words: { waiting: (name: string) => string; confirm: string },
): Block & { groups: ButtonGroup[] } {
  const title = context.nameOf(id);
  const target = findEntity(context.state, id);
  const waiting = target ? words.waiting(title) : t("MH.Refusal.Gone", { name: title });
  return {
    key: `row-${index}`,
    title,
    img: drawnFace(actorAt(id)) ?? target?.img,
    waiting: rowsOf(context.card.record)[index]?.state === "landed" ? undefined : waiting,
    groups: group(context.shown(context.about("confirm", "", index), () => ({ label: words.confirm, main: true }))),
  };
}

/** Offers targets for a roll that has none, or more of them. Once it is no longer `fresh`, only a GM can insist. */
export function aimBlock<State extends BaseState, Choice extends BaseChoice>(
  context: CardContext<State, Choice>,
  unaimed: boolean,
  by = context.card.record.by,
  fresh = true,
): Block {
  const { id, record } = context.card;
  const label = (choice: Choice | SharedChoice): ButtonLabel => {
    const [target = ""] = context.engine.toRequest(choice).targets ?? [];
    context.watch(target);
    return { label: findEntity(context.state, target)?.name ?? "" };
  };
  const buttons = context.shown(context.about("aim", by), label).filter(({ blocked }) => context.gm || !blocked);
  const targeted = { kind: "aim", card: id, by, row: rowsOf(record).length, option: TARGETED };
  if (game.scenes.size && (fresh ? context.controls(record.by) : context.gm))
    buttons.push({ label: t("MH.Table.Targeted"), choice: packChoice(targeted) });
  const folded = group(buttons, t("MH.Table.AddTarget"), true);
  if (!unaimed) return { key: "aim", groups: folded };
  if (!fresh) return { key: "aim", texts: [t("MH.Table.NeverAimed")], groups: folded };
  return { key: "aim", waiting: t("MH.Table.Unaimed"), groups: group(buttons) };
}

export function orderView(
  context: Pick<CardContext, "isHidden" | "nameOf">,
  { round, order }: { round: number; order: readonly Place[] },
  texts: string[] = [],
): StepView {
  const lines = order
    .filter(({ id }) => !context.isHidden(id))
    .map(({ id, initiative }) => ({ label: context.nameOf(id), value: String(initiative) }));
  return {
    title: t("MH.Board.Round", { round }),
    subtitle: t("MH.Table.Initiative"),
    blocks: [{ key: "order", roll: { dice: [], lines }, texts }],
  };
}

/** Changes in words, so that what a card says was done is what an undo gives back. Those to anyone but `about` carry a name. */
export const notesWith =
  (noteOf: (change: Change) => Note | null) =>
  (changes: Change[], about: string, nameOf: (id: string) => string): Note[] =>
    netChanges(changes).flatMap((change) => {
      const note = noteOf(change);
      if (!note || change.who === about) return note ?? [];
      return { ...note, text: t("MH.Board.Named", { name: nameOf(change.who), text: note.text }) };
    });
