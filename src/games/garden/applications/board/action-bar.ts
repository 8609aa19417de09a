/** All that the selected character can do now, with its odds, so that a turn needs no other window. */
import { turnKey } from "../../../../engine/turn-state.ts";
import { group } from "../../../../foundry/applications/buttons.ts";
import type { Button, ButtonGroup } from "../../../../foundry/games/card-view.ts";
import { moveName } from "../../actions/moves.ts";
import { oddsAgainstEach, planOdds, priceText } from "../../actions/odds.ts";
import { hasAction, isHolding } from "../../rules/battle/costs.ts";
import { canAct, type Fighter, powersWith } from "../../rules/battle/fighter.ts";
import { battleOf, hasTurn, inBattle, roundOf } from "../../rules/battle/state.ts";
import { candidatesFor, takesMany, targetsOf } from "../../rules/battle/targets.ts";
import { planOf } from "../../rules/battle/use.ts";
import type { Power } from "../../rules/powers.ts";
import type { Effect } from "../../rules/vocabulary.ts";
import type { Offers } from "../offers.ts";
import { costText, word } from "../words.ts";

export const onBoard = (key: string, words = {}): string => word(`Board.${key}`, words);

class Bar {
  readonly #offers: Offers;
  readonly #fighter: Fighter;

  constructor(offers: Offers, fighter: Fighter) {
    this.#offers = offers;
    this.#fighter = fighter;
  }

  #powers(...effects: Effect[]): Power[] {
    const usable = (effect: Effect): boolean => effect !== "barrage" || powersWith(this.#fighter, "beam").length > 0;
    return effects.filter(usable).flatMap((effect) => powersWith(this.#fighter, effect));
  }

  #use(power: Power | null, target?: Fighter, label?: string): Button[] {
    const { state } = this.#offers.context;
    const plan = planOf(state, this.#fighter, power);
    const choice = { kind: "use", by: this.#fighter.id, item: power?.id ?? "", targets: target ? [target.id] : [] };
    if (!plan) return power ? this.#offers.shown(choice, { label: power.name, detail: costText(power) }) : [];
    const { move, pool } = plan;
    const targets = takesMany(move) ? targetsOf(state, this.#fighter, move, []) : target ? [target] : [];
    return this.#offers.shown(choice, {
      label: label ?? moveName(move),
      detail: priceText(pool?.total, move.cost),
      odds: planOdds(state, plan, targets),
      hint: move.effect === "barrage" ? oddsAgainstEach(state, plan, targets).join(". ") : undefined,
    });
  }

  attacks(target: Fighter | undefined): ButtonGroup[] {
    const aimed = target ? [null, ...this.#powers("beam", "bind")].flatMap((power) => this.#use(power, target)) : [];
    const wide = this.#powers("barrage").flatMap((power) => this.#use(power));
    return group([...aimed, ...wide], onBoard("Against", { name: target?.name ?? "" }));
  }

  /** Healing is offered for whoever is hurt, and Raising Heart for herself and for the friend whom she has marked. */
  #help(marked: Fighter | undefined): Button[] {
    const { state } = this.#offers.context;
    const fighter = this.#fighter;
    return this.#powers("heal", "raise").flatMap((power) => {
      const move = planOf(state, fighter, power)?.move;
      const friends = (move ? candidatesFor(state, fighter, move) : []).filter(
        (each) => each !== fighter && each.presence === "here",
      );
      const wanted = friends.filter(
        (each) => each === marked || (power.effect === "heal" && each.values.hp < each.maxHp),
      );
      const buttons = wanted.flatMap((each) =>
        this.#use(power, each, onBoard("For", { move: power.name, name: each.name })),
      );
      return power.effect === "raise" ? [...this.#use(power), ...buttons] : buttons;
    });
  }

  others(marked: Fighter | undefined): ButtonGroup[] {
    const offers = this.#offers;
    const { state } = offers.context;
    const by = this.#fighter.id;
    const plain = (kind: string, name: string): Button[] =>
      offers.shown({ kind, by }, { label: onBoard(name), detail: onBoard(`${name}Detail`) });
    const pass = { kind: "endTurn", by, option: turnKey(battleOf(state).values.clock) };
    const buttons = [
      ...this.#powers("charge").flatMap((power) => this.#use(power)),
      ...this.#help(marked),
      ...this.#powers("healAll", "jump").flatMap((power) => this.#use(power)),
      ...plain("hold", "Hold"),
      ...plain("other", "Other"),
      ...(hasAction(state, this.#fighter)
        ? offers.allowed(pass, { label: onBoard("Pass"), detail: onBoard("PassDetail") })
        : []),
    ];
    return group(buttons, onBoard("Instead"));
  }

  moves(): ButtonGroup[] {
    const { id: by, values } = this.#fighter;
    const steps = ["closer", "farther"].flatMap((option) =>
      this.#offers.shown(
        { kind: "move", by, option },
        { label: onBoard(`All.${option}`), detail: onBoard("All.detail") },
      ),
    );
    const spent = values.moved >= roundOf(this.#offers.context.state);
    return group(
      [...steps, ...this.#powers("step").flatMap((power) => this.#use(power))],
      onBoard(spent ? "Moved" : "Move"),
    );
  }
}

function noteFor(offers: Offers, fighter: Fighter): string {
  const { state } = offers.context;
  if (!inBattle(state, fighter)) return "";
  if (!canAct(fighter)) return onBoard("Note.down");
  if (hasAction(state, fighter)) return "";
  if (isHolding(state, fighter)) return onBoard("Note.holding");
  if (!hasTurn(state, fighter)) return onBoard("Note.waiting");
  return onBoard(fighter.values.lost === roundOf(state) ? "Note.lost" : "Note.acted");
}

/** `marked` is whoever the user has clicked, and `target` the one whom her attacks are for. */
export function barView(
  offers: Offers,
  fighter: Fighter,
  marked: Fighter | undefined,
  target: Fighter | undefined,
): object {
  const { state, gm } = offers.context;
  const { id, name, otherName } = fighter;
  const bar = new Bar(offers, fighter);
  const fights = inBattle(state, fighter) && canAct(fighter);
  const change = offers.allowed(
    { kind: "transform", by: id, option: "on" },
    { label: word("Transform"), detail: otherName, main: true },
  );
  // A GM keeps the buttons out of turn, since she may overrule the order.
  const acts = fights && (hasAction(state, fighter) || isHolding(state, fighter) || (gm && !hasTurn(state, fighter)));
  return {
    id,
    name,
    note: noteFor(offers, fighter),
    groups: [
      ...group(change, onBoard("Human")),
      ...(acts ? [...bar.attacks(target), ...bar.others(marked)] : []),
      ...(fights && hasTurn(state, fighter) ? bar.moves() : []),
    ],
  };
}
