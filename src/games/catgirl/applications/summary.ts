import type { GameActions } from "../../../foundry/games/definition.ts";
import { labelText, numeral } from "../../../foundry/helpers/text.ts";
import { asAvenger } from "../data/avenger.ts";
import { readAvenger } from "../data/avengers.ts";
import { realistic } from "../data/settings.ts";
import { ratingOf } from "../rules/avenger.ts";
import { realOf } from "../rules/health.ts";
import { conditionsOf } from "./facts.ts";
import { word } from "../word.ts";

export const statName: GameActions["statName"] = (actor, typed) => {
  const rating = ratingOf(readAvenger(asAvenger(actor)), typed);
  return rating && labelText(rating);
};

export const summary: GameActions["summary"] = (actor) => {
  const avenger = readAvenger(asAvenger(actor));
  return {
    subtitle: word(`Kind.${avenger.kind}`),
    figures: [
      { label: word("Bod"), value: String(avenger.bod) },
      ...avenger.characteristics.map(({ name, rating }) => ({ label: name, value: String(rating) })),
      { label: word("Hp"), value: `${numeral(avenger.values.hp)} / ${avenger.maxHp}` },
      ...(realistic.value ? [{ label: word("RealDamage"), value: String(realOf(avenger)) }] : []),
    ],
    notes: conditionsOf(avenger, realistic.value).map(({ name, hint }) => `${name}: ${hint}`),
  };
};
