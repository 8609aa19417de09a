/** The knights, as the GM's party window shows them. */
import { fighterOf } from "../../../engine/state.ts";
import { joined } from "../../../foundry/applications/buttons.ts";
import type { Call, PartyDefinition, PartyRow } from "../../../foundry/games/party.ts";
import { listed } from "../../../foundry/helpers/text.ts";
import { sendChoice } from "../../../foundry/sockets/send.ts";
import { rollCheck } from "../actions/pool.ts";
import { asKnight, party as members } from "../data/actors.ts";
import { adapter, readState } from "../data/adapter.ts";
import { poolChance } from "../rules/success-pool.ts";
import { STATS, GARDEN } from "../rules/vocabulary.ts";
import { markersOf, stateText } from "./words.ts";
import { word } from "../word.ts";
import { endSessionCommand } from "../../../foundry/season/recap.ts";

function row({ uuid }: Actor.Implementation): PartyRow {
  const state = readState({ ids: [uuid] });
  const fighter = fighterOf(state, uuid);
  const { values, powers, otherName: name } = fighter;
  return {
    subtitle: word(values.transformed ? "Shape.isKnight" : "Shape.isHuman", { name }),
    note: joined(stateText(fighter), ...markersOf(state, fighter).map((each) => each.name)),
    meters: [
      { id: "hp", label: word("Hp"), value: values.hp, max: fighter.maxHp },
      { id: "warmth", label: word("Warmth"), value: values.warmth, max: fighter.heart },
    ],
    figures: [
      ...STATS.map((stat) => ({ label: word(`Stat.${stat}`), value: fighter[stat] })),
      { label: word("Powers"), value: powers.length, hint: listed(powers.map((each) => each.name)) },
    ],
    statuses: [],
  };
}

const calls = (): Call[] =>
  STATS.map((stat) => ({
    id: stat,
    label: word(`Stat.${stat}`),
    hasTarget: true,
    chance: (actor, needed) => (needed === null ? null : poolChance(asKnight(actor).system[stat], needed)),
    roll: (actor, options) => rollCheck(actor, stat, options),
  }));

export const party: PartyDefinition = {
  members,
  empty: () => word("NoParty"),
  row,
  calls,
  targetLabel: "MH.Garden.Pool.Needed",
  commands: () => [
    {
      id: "rest",
      rests: true,
      label: word("Rest"),
      hint: word("RestHint"),
      icon: "fa-solid fa-mug-hot",
      run: (actors) => sendChoice(adapter, { kind: "rest", targets: actors.map(({ uuid }) => uuid) }, "public"),
    },
    endSessionCommand(GARDEN),
  ],
};
