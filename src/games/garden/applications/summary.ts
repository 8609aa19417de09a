import { plainName } from "../../../engine/util/typed-input.ts";
import type { GameActions } from "../../../foundry/games/definition.ts";
import { numeral, t } from "../../../foundry/helpers/text.ts";
import { asCharacter, isKnight } from "../data/actors.ts";
import { STATS } from "../rules/vocabulary.ts";
import { word } from "../word.ts";
import { otherShape } from "../../../foundry/data/shapes.ts";

export const statName: GameActions["statName"] = (_actor, typed) => {
  const stat = STATS.find((each) => each === plainName(typed));
  return stat && word(`Stat.${stat}`);
};

export const summary: GameActions["summary"] = (actor) => {
  const { system } = asCharacter(actor);
  const figures = [
    ...STATS.map((stat) => ({ label: word(`Stat.${stat}`), value: String(system[stat]) })),
    ...(
      [
        ["Hp", system.hp],
        ["Warmth", system.warmth],
      ] as const
    ).map(([key, { value, max }]) => ({ label: word(key), value: `${numeral(value ?? max)} / ${max}` })),
  ];
  if (!isKnight(actor)) return { subtitle: t(`TYPES.Actor.${actor.type}`), figures };
  const regalia = (["flower", "jewel", "costume"] as const).filter((id) => actor.system[id]);
  return {
    subtitle: word(actor.system.transformed ? "Shape.isKnight" : "Shape.isHuman", { name: otherShape(actor).name }),
    figures,
    notes: regalia.map((id) => t("MH.Board.Named", { name: word(`Word.${id}.label`), text: actor.system[id] })),
  };
};
