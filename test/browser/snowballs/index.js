// A fourth game, as small as one can be. It has no sheets and no items.
const { NumberField, SchemaField, StringField } = foundry.data.fields;

class Snowballer extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const whole = (initial) => new NumberField({ required: true, nullable: false, integer: true, initial });
    return {
      side: new StringField({ required: true, choices: ["party", "enemy"], initial: "party" }),
      hp: new SchemaField({ value: whole(6), max: whole(6) }),
      acted: whole(0),
    };
  }
}

export const snowballs = {
  id: "snowballs",
  actorTypes: {
    snowballer: { model: Snowballer, img: "systems/magical-heroines/icons/garden/knight.svg", bars: ["hp"] },
  },
  itemTypes: {},
  actorSheets: [],
  itemSheets: [],
  fights: ({ type }) => type === "snowballer",
  isHero: ({ system }) => system.side === "party",
  isOut: ({ system }) => system.hp.value <= 0,
  forecasts: true,
  launchers: [],
  api: {},
  load: async () => (await import("./runtime.js")).runtime,
};
