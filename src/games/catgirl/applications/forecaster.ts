import { notesWith } from "../../../foundry/applications/chat/card-frame.ts";
import { readTurnState } from "../../../foundry/battle/combats.ts";
import type { Forecaster } from "../../../foundry/games/forecaster.ts";
import { signed } from "../../../foundry/helpers/text.ts";
import type { Terms } from "../ai/simulation.ts";
import { asAvenger } from "../data/avenger.ts";
import { readAvenger } from "../data/avengers.ts";
import { checkRules, realistic } from "../data/settings.ts";
import { type Avenger, sideOf } from "../rules/avenger.ts";
import { isMove } from "../rules/battle/moves.ts";
import { CATGIRL } from "../rules/vocabulary.ts";
import Worker from "./forecast-worker.ts?worker&inline";
import { word } from "../word.ts";

const read = (actor: Actor.Implementation): Avenger => readAvenger(asAvenger(actor), undefined, true);

export const forecaster: Forecaster = {
  game: CATGIRL,
  Worker,
  hasActs: false,
  sideOf: (actor) => sideOf(read(actor)),
  read: (actor) => Promise.resolve(read(actor)),
  terms: ({ combat }): Terms => ({
    realistic: realistic.value,
    checks: checkRules(),
    clock: combat?.round ? readTurnState(combat) : undefined,
  }),
  risksWorse: (actor) => realistic.value && read(actor).kind !== "cannonFodder",
  threatOf: (actor) => ({ threat: read(actor).maxHp + read(actor).bod, unique: read(actor).kind !== "cannonFodder" }),
  // About that of a robot.
  matchFor: ({ length }) => ({ threat: 13, size: length }),
  moves: (actor) => read(actor).abilities.filter(isMove),
  notes: notesWith((change) =>
    change.key === "hp" && "by" in change
      ? { text: `${signed(change.by)} ${word("Hp")}`, tone: change.by > 0 ? "good" : "bad" }
      : null,
  ),
};
