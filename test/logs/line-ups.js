// For each game: who fights in the battle with a given seed, and a blind guess at what somebody might press.
import { battleAmong } from "../../src/engine/state.ts";
import { avenger, catgirlTable, ability } from "../../tools/cases/catgirl-table.ts";
import { fighter, GardenTable, power } from "../../tools/cases/garden-table.ts";
import { Skirmish } from "../games/crisis/skirmish.js";

const TRACKER = ["endTurn", "endTurn", "endTurn", "endTurn", "endTurn", "backTurn", "nextRound", "backRound", "tidy"];
const times = (count, kind) => Array(count).fill(kind);

export const crisis = {
  setUp(seed) {
    const { state } = new Skirmish({ confirm: seed % 7 === 0, compareDice: seed % 3 === 0 });
    Object.assign(state.fighters[0].values, { hp: 1 + (seed % 9), "sp.pain": seed % 6 });
    if (seed % 5 === 0)
      Object.assign(state.fighters[1].values, { hp: 9, allegiance: "dark", master: { identity: "imp", name: "imp" } });
    return state;
  },
  actions: [
    ...times(22, "use"),
    ...TRACKER,
    ..."act move shake other wait flee charaloss charaloss rest trigger harm reveal surround split turnDark".split(" "),
    ..."finisher finisher callBack callBack".split(" "),
  ],
  reactions:
    "aim boost boostGuard cover uncover guard take take take reconsider confirm confirm give give unleash".split(" "),
  itemsOf: ({ moves = [], acts = [] }, kind) => (kind === "act" ? acts : moves),
  options: {
    move: ["front", "back"],
    shake: ["bound", "dazed", "slowed", "distracted", "drained", "sapped", "marked"],
    take: ["hp", "crown", "mantle"],
    reveal: ["on", "off"],
    split: ["on", "off"],
    harm: ["2d6", "4"],
  },
};

const POWERS = [
  ...[power("beam", 2, 3), power("strongerBeam", 0, 2), power("charge", 1), power("barrage", 1), power("jump", 1)],
  ...[power("shield", 1, 2), power("shareShield"), power("reflect"), power("step", 1, 1), power("bind", 2)],
  ...[power("heal", 1), power("healAll", 2), power("driveAttack", 0, 2), power("driveDefence", 0, 1)],
  ...["offence", "defence"].map((raises) => ({ ...power("raise", 1), id: raises, raises })),
];

export const garden = {
  setUp(seed, random) {
    const fighters = ["ada", "bea", "cy", "owl", "wolf"].map((id, place) =>
      fighter(id, {
        ...(place > 2 && { kind: "winterFoe", maxHp: 9 }),
        drive: 1 + ((seed + place) % 5),
        heart: 5 - ((seed + place) % 5),
        powers: POWERS.filter(() => random() < 0.55),
      }),
    );
    return Object.assign(new GardenTable(fighters).state, { confirm: seed % 7 === 0 });
  },
  actions: [...times(18, "use"), ...TRACKER, ..."move move move place hold hold other transform rest harm".split(" ")],
  reactions: "aim defend defend shield shield confirm interrupt resume resume".split(" "),
  itemsOf: ({ powers }, kind) =>
    kind === "shield" ? powers.filter(({ effect }) => effect === kind) : [{ id: "" }, { id: "" }, ...powers],
  options: {
    move: ["closer", "closer", "farther"],
    place: ["0", "1", "2", "3"],
    use: ["", "", "0", "2"],
    transform: ["on", "off"],
    harm: ["1d6", "4"],
  },
};

const ABILITIES = [
  ability("kungFu", { source: "kungFu", formula: "1D+2", rating: 8 }),
  ability("hex", { source: "magic", formula: "2D", save: true, rating: 7 }),
  ability("pies", { type: "gadget", source: "gagWeapon", area: true, save: true, talent: "hex" }),
  ability("pounce", { source: "pounce", difficulty: "easy" }),
  ability("spell", { use: "whiteMagic", rating: 7 }),
  ability("milk", { type: "gadget", use: "heal" }),
  ability("vest", { type: "gadget", use: "armour", rating: 2 }),
];

export const catgirl = {
  setUp(seed, random) {
    const kinds = { ada: "catgirl", bo: "catboy", bunny: "bunnygirl", ninja: "cannonFodder" };
    const fighters = Object.entries(kinds).map(([id, kind]) =>
      avenger(id, { kind, played: kind.startsWith("cat"), abilities: ABILITIES.filter(() => random() < 0.7) }),
    );
    const battle = battleAmong(fighters, {});
    return Object.assign(catgirlTable(fighters, seed % 3 > 0).state, { battle, confirm: seed % 7 === 0 });
  },
  actions: [...times(14, "use"), ...TRACKER, ..."harm endScene scenery revive changeMode".split(" ")],
  reactions: "aim aim save save save confirm confirm override declare".split(" "),
  itemsOf: ({ abilities }) => [{ id: "" }, ...abilities],
  options: {
    use: ["", "easy", "hard"],
    override: ["amount", "real", "saved", "armour"],
    declare: ["success", "failure"],
    harm: ["1d6", "4 real"],
  },
};
