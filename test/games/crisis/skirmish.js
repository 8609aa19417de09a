// A small battle for the rules' tests: two heroines against a boss and her imp, with two traps.
import { entitiesOf } from "../../../src/engine/ledger.ts";
import { GM } from "../../../src/engine/rule.ts";
import { turnKey } from "../../../src/engine/turn-state.ts";
import { battleState, crisisTable, fighter, move } from "../../../tools/cases/crisis-table.ts";

const spell = (id, cost, timing, target, ...effects) => move(id, effects, { source: "spell", cost, timing, target });
const ability = (id, cost, timing, target, ...effects) =>
  move(id, effects, { source: "ability", cost, timing, target });

export const act = (id, needs = {}) => ({
  ...{ id, name: id, img: "", cp: 2, sp: 3, track: "fear" },
  needs: { kind: "none", part: "any", status: "any", emotion: "any", seal: "any", ...needs },
});

/** 29 HP, 8 MP, 5 CP, a direct value of 12, and IV 3 + Intelligence. */
function heroine(id, intelligence, row) {
  return fighter(id, {
    build: { stats: { body: 3, agility: 3, intelligence, magic: 3 }, base: { magical: 5 }, directValue: 12 },
    fullAp: { "ap.worn.crown": 4, "ap.worn.mantle": 9 },
    values: { cp: 5, row },
    acts: [act("gasp"), act("shards", { kind: "brokenPart" }), act("weary", { kind: "halfHp" })],
    moves: [
      move("sword", [{ dice: 2, value: 3 }], { reach: "melee" }),
      spell("lance", 4, "full", "enemy", { dice: 2, stat: "magic" }),
      spell("shield", 2, "defence", "friend", { kind: "reduce", dice: 1, value: 1 }),
      spell("mend", 3, "half", "friend", { kind: "heal", value: 6 }, { kind: "repair", value: 3 }),
      spell("cleanse", 1, "half", "friend", { kind: "cure" }),
      spell("rally", 1, "start", "friends", { kind: "bonus", bonus: "weaponDamage", value: 2 }),
      spell("vigour", 1, "half", "self", { kind: "bonus", bonus: "maxHp", value: 5, lasts: "battle" }),
      spell("disarm", 2, "full", "trap", { kind: "disarm" }),
      spell("lantern", 2, "utility", "none"),
      ability("potential", 1, "roll", "self", { kind: "boost", dice: 1 }),
      ability("guts", 1, "roll", "self", { kind: "reroll" }),
      ability("grace", 2, "roll", "ally", { kind: "boost", dice: 2 }),
      ability("resolution", 3, "comeback", "self", { kind: "revive", value: 50 }),
      ability("wish", 5, "comeback", "friend", { kind: "revive", value: 100 }),
    ],
  });
}

function monster(id, hp, iv, agility, given) {
  return fighter(id, {
    kind: "monster",
    build: { base: { hp, mp: 6, iv }, stats: { body: 1, agility, intelligence: 1, magic: 1 } },
    moves: [
      move("claw", [{ dice: 2, value: 4 }], { reach: "melee" }),
      spell("storm", 3, "full", "enemies", { dice: 2 }),
      spell("brand", 1, "half", "enemy", { kind: "inflict", status: "marked" }),
      spell("hex", 1, "half", "enemy", { kind: "inflict" }),
      spell("shove", 1, "half", "enemy", { kind: "move" }),
    ],
    ...given,
  });
}

function trap(id, continuous) {
  return {
    ...{ kind: "trap", id, name: id, img: "", continuous, maxDp: 10, setter: null },
    move: move(id, [{ dice: 2, value: 6 }], { source: "trap" }),
    values: { dp: 10, state: "hidden", struck: 0 },
  };
}

/** The order is ada (6), queen (6), bea (5), imp (2). Bea stands at the back. */
export class Skirmish {
  constructor(options) {
    const imp = monster("imp", 10, 2, 5);
    imp.attacker.masters = [{ identity: "queen", name: "queen" }];
    const fighters = [
      heroine("ada", 3, "front"),
      heroine("bea", 2, "back"),
      monster("queen", 40, 6, 2, { boss: true }),
      imp,
    ];
    this.state = { ...battleState(fighters, options), scenery: [trap("pit", false), trap("fog", true)] };
  }

  static begun(options) {
    const skirmish = new Skirmish(options);
    skirmish.do({ kind: "begin" });
    return skirmish;
  }

  entity = (id) => entitiesOf(this.state).find((each) => each.id === id);
  of = (id) => this.entity(id).values;

  get clock() {
    return this.of("battle").clock;
  }

  /** The GM plays, or with `as` the player of one heroine. */
  table(as) {
    return Object.assign(crisisTable(this.state), as && { caller: { ...GM, gm: false, controls: (id) => id === as } });
  }

  do = (choice, { as, dice, card } = {}) => this.table(as).play(choice, dice, card);
  answer = (card, choice, dice) => this.do(choice, { card, dice });
  time = (kind) =>
    this.do({ kind, option: turnKey(this.clock), by: kind === "endTurn" ? this.clock.turn : "" }, { dice: [3, 3] });

  passTo(id) {
    while (this.clock.turn !== id) this.time("endTurn");
  }

  /** Uses a move on her next turn. */
  use(by, item, targets = [], dice = []) {
    if (this.clock.round) this.passTo(by);
    return this.do({ kind: "use", by, item, targets }, { dice });
  }

  /** The last word of the key of the reason against a choice, or `null` when there is none. */
  why = (choice, { as, card } = {}) => this.table(as).bar(choice, card) ?? null;
  undo = (card) => this.table().undo(card);
}
