/** The avengers, as the Headmistress's party window shows them. */
import { plainName } from "../../../engine/util/typed-input.ts";
import { joined } from "../../../foundry/applications/buttons.ts";
import type { Call, PartyDefinition, PartyRow } from "../../../foundry/games/party.ts";
import { labelText } from "../../../foundry/helpers/text.ts";
import { checkFor, rollCheck } from "../actions/checks.ts";
import { endScene, party as members, wreckScenery } from "../actions/headmistress.ts";
import { asAvenger, USUAL_CHARACTERISTICS } from "../data/avenger.ts";
import { readAvenger } from "../data/avengers.ts";
import { realistic } from "../data/settings.ts";
import { ratingOf } from "../rules/avenger.ts";
import { armourTotal } from "../rules/battle/moves.ts";
import { checkChance } from "../rules/checks.ts";
import { realOf } from "../rules/health.ts";
import { DIFFICULTIES, CATGIRL } from "../rules/vocabulary.ts";
import { conditionsOf } from "./facts.ts";
import { word } from "../word.ts";
import { endSessionCommand } from "../../../foundry/season/recap.ts";
import { isOneOf } from "../../../engine/util/records.ts";

const AVERAGE_FIRST = DIFFICULTIES.toSorted((a, b) => Number(b === "average") - Number(a === "average"));

function row(actor: Actor.Implementation): PartyRow {
  const avenger = readAvenger(asAvenger(actor));
  return {
    subtitle: word(`Kind.${avenger.kind}`),
    note: joined(...conditionsOf(avenger, realistic.value).map(({ name }) => name)),
    meters: [{ id: "hp", label: word("Hp"), value: avenger.values.hp, max: avenger.maxHp }],
    figures: [
      { label: word("Bod"), value: avenger.bod },
      { label: word("Armour"), value: armourTotal(avenger) },
      ...(realistic.value ? [{ label: word("Real"), value: realOf(avenger), hint: word("RealDamage") }] : []),
    ],
    statuses: [],
  };
}

/** BOD, and each characteristic that anyone in the party has, at each difficulty. */
function calls(): Call[] {
  const all = members().flatMap((actor) => readAvenger(actor).characteristics);
  // Links ask for the usual ones by their ids, whatever they are called.
  const keyOf = ({ id, name }: { id: string; name: string }): string =>
    isOneOf(USUAL_CHARACTERISTICS, id) ? id : plainName(name);
  const stats = new Map([
    ["bod", labelText({ key: "MH.Catgirl.Bod" })],
    ...all.map((each) => [keyOf(each), each.name] as const),
  ]);
  return [...stats].flatMap(([stat, name]) =>
    AVERAGE_FIRST.map((difficulty): Call => ({
      id: `${difficulty} ${stat}`,
      label: joined(name, word(`Level.${difficulty}`)),
      hasTarget: false,
      chance(actor) {
        const avenger = readAvenger(asAvenger(actor));
        const rating = ratingOf(avenger, stat);
        return rating ? checkChance(checkFor(avenger, rating, difficulty)) : null;
      },
      roll: (actor, options) => rollCheck(actor, stat, { ...options, difficulty }),
    })),
  );
}

export const party: PartyDefinition = {
  members,
  empty: () => word("NoParty"),
  row,
  calls,
  commands: () => [
    { id: "scenery", label: word("Scenery"), hint: word("SceneryHint"), icon: "fa-solid fa-burst", run: wreckScenery },
    {
      id: "endScene",
      rests: true,
      label: word("EndScene"),
      hint: word(`EndSceneHint.${realistic.value}`),
      icon: "fa-solid fa-clapperboard",
      run: endScene,
    },
    endSessionCommand(CATGIRL),
  ],
};
