import { schemaFields } from "../../../foundry/applications/form-fields.ts";
import type { Actions } from "../../../foundry/applications/frame.ts";
import { numeral } from "../../../foundry/helpers/text.ts";
import { transform } from "../actions/moves.ts";
import { asKnight, isBlank } from "../data/actors.ts";
import type { Knight } from "../data/characters.ts";
import type { Fighter } from "../rules/battle/fighter.ts";
import { stateAt } from "../rules/health.ts";
import { FIRST_POWERS, KNIGHT_HP, LAST_HP, STAT_POINTS } from "../rules/vocabulary.ts";
import { CharacterController } from "./character-controller.ts";
import { openBuilder } from "./open-builder.ts";
import { word } from "../word.ts";
import { presentShape, otherShape } from "../../../foundry/data/shapes.ts";

/** Each HP from 5 down to detransforming. Its two ends also stand for all that lies beyond them. */
function trackOf({ values }: Fighter): object[] {
  const marks = Array.from({ length: KNIGHT_HP - LAST_HP + 2 }, (_, index) => KNIGHT_HP - index);
  const here = marks.find((hp) => hp <= values.hp) ?? LAST_HP - 1;
  return [...new Set(marks.map((hp) => stateAt(hp, "knight")))].map((state) => {
    const own = marks.filter((hp) => stateAt(hp, "knight") === state);
    const cells = own.map((hp) => ({ text: numeral(hp === here ? values.hp : hp), here: hp === here }));
    return { state, cells, size: cells.length, label: word(`State.${state}.name`), here: own.includes(here) };
  });
}

export class KnightController extends CharacterController {
  get #knight(): Knight {
    return asKnight(this.actor);
  }

  /** The human first. A path may stand in a form only once, so these are editable only while their tab is shown. */
  #shapes(editable: boolean): object[] {
    const knight = this.#knight;
    const { transformed, other } = knight.system;
    const present = presentShape(knight);
    const token = knight.isToken ? "" : "prototypeToken.texture.src";
    const shapes = [
      { ...present, present: true, stored: present.name, paths: { name: "name", img: "img", token } },
      {
        ...otherShape(knight),
        stored: other.name,
        paths: { name: "system.other.name", img: "system.other.img", token: "system.other.token" },
      },
    ];
    return (transformed ? shapes.reverse() : shapes).map((shape, index) => {
      const id = index ? "knight" : "human";
      return { ...shape, id, editable, title: word(`Shape.${id}`) };
    });
  }

  protected override async view(): Promise<object> {
    const knight = this.#knight;
    const { transformed, flower, jewel, costume } = knight.system;
    const view = await this.characterView();
    const { otherName: name, powers } = view.fighter;
    const field = schemaFields(knight, "MH.Garden");
    const namedElsewhere = this.sheet.tabGroups.primary === "identities";
    const other = name !== knight.name && word(transformed ? "Shape.isKnight" : "Shape.isHuman", { name });
    const { drive, heart } = knight.system._source;
    return {
      ...view,
      transformed,
      namedElsewhere,
      human: !transformed,
      subtitle: other || word(transformed ? "Shape.knight" : "Shape.human"),
      track: trackOf(view.fighter),
      shapes: this.#shapes(this.editing && namedElsewhere),
      regalia: Object.entries({ flower, jewel, costume }).map(([id, text]) => ({
        text,
        ...field(id, `Word.${id}.label`),
        wide: id !== "flower",
      })),
      buildHint: word("BuildHint", {
        points: drive + heart,
        powers: powers.length,
        firstPoints: STAT_POINTS,
        firstPowers: FIRST_POWERS,
      }),
      blank: this.isEditable && isBlank(knight),
    };
  }

  protected override ownerActions(): Actions {
    return {
      ...super.ownerActions(),
      transform: ({ to }) => transform(this.actor, { transformed: to === "knight" }),
      build: () => openBuilder(this.actor),
    };
  }
}
