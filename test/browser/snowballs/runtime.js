import { notesWith, orderView } from "../../../src/foundry/applications/chat/card-frame.ts";
import { defineBattle } from "../../../src/foundry/applications/define-battle.ts";
import { worldActors } from "../../../src/foundry/battle/actors.ts";
import { combatFor, readBaseState } from "../../../src/foundry/battle/adapter.ts";
import { actorsIn, presenceIn } from "../../../src/foundry/battle/combats.ts";
import { actorAt } from "../../../src/foundry/helpers/boundary.ts";
import { t } from "../../../src/foundry/helpers/text.ts";
import Worker from "./forecast-worker.js?worker&inline";
import { engine } from "./rules.js";

const game = "snowballs";
const fights = (actor) => actor?.type === "snowballer";
const members = () => worldActors().filter((actor) => fights(actor) && actor.system.side === "party");

function readFighter({ uuid: id, name, img, system: { side, hp, acted } }, combat) {
  return { id, name, img, side, maxHp: hp.max, presence: presenceIn(combat, id), values: { hp: hp.value, acted } };
}

const adapter = {
  game,
  engine,
  read(scope) {
    const combat = combatFor(scope);
    const actors = new Set([...(combat ? actorsIn(combat) : []), ...scope.ids.map(actorAt)]);
    const fighters = [...actors].filter(fights).map((actor) => readFighter(actor, combat));
    return { ...readBaseState(combat, fights, () => ({})), fighters };
  },
  write: (_actor, { values }, { save }) => save({ "system.hp.value": values.hp, "system.acted": values.acted }),
};

const notes = notesWith(({ key, by }) => (key === "hp" ? { text: t("MH.snowballs.Hp", { by }) } : null));

function view(context) {
  const { record } = context.card;
  if (record.kind === "round") return orderView(context, record);
  const changes = context.changes(() => true);
  const block = { key: "result", notes: notes(changes, record.by, context.nameOf) };
  return { title: t(`MH.snowballs.Card.${record.kind}`), blocks: [block] };
}

const forecaster = {
  game,
  Worker,
  notes,
  hasActs: false,
  sideOf: ({ system }) => system.side,
  read: async (actor) => readFighter(actor),
  terms: () => null,
  threatOf: ({ system }) => ({ threat: system.hp.max, unique: false }),
  matchFor: ({ length }) => ({ threat: 6, size: length }),
  risksWorse: () => false,
  moves: () => [],
};

const roster = {
  game,
  label: "MH.snowballs.Recruit",
  packs: [],
  party: members,
  joinsAs: ({ system }) => ({ role: system.side === "party" ? "hero" : "foe", fresh: {} }),
};

export const runtime = {
  battle: defineBattle({ adapter, roster, cards: { view }, forecaster: async () => forecaster }),
  party: {
    members,
    empty: () => t("MH.snowballs.NoParty"),
    row: () => ({ subtitle: "", meters: [], figures: [], statuses: [] }),
    calls: () => [],
    commands: () => [],
  },
};
