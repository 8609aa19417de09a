import { type Data, viaJson } from "../../server/protocol.ts";
import { strict, strictClass } from "../strict.ts";
import * as fields from "./fields.ts";
import { type DataField, SchemaField } from "./fields.ts";

const schemas = new WeakMap<object, SchemaField>();

export function schemaOf(model: { defineSchema(): Record<string, DataField> }): SchemaField {
  if (!schemas.has(model)) schemas.set(model, new SchemaField(model.defineSchema()));
  return schemas.get(model) as SchemaField;
}

export class TypeDataModel {
  declare readonly parent: object | null;
  declare readonly _source: Data;

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema.`);
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static clean(source: Data, partial: boolean): Data {
    return schemaOf(this).clean(this.migrateData(source), partial) as Data;
  }

  constructor(data: Data = {}, { parent = null }: { parent?: object | null } = {}) {
    const model = new.target;
    const source = model.clean(viaJson(data), false);
    schemaOf(model).validate(source, "system");
    Object.defineProperties(this, { parent: { value: parent }, _source: { value: source } });
    Object.assign(this, schemaOf(model).initialize(source));
  }

  get schema(): SchemaField {
    return schemaOf(this.constructor as typeof TypeDataModel);
  }

  toObject(): Data {
    return viaJson(this._source);
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  _preCreate(_data: Data, _options: Data, _user: object): Promise<unknown> {
    return Promise.resolve();
  }
}
strictClass(TypeDataModel);

/** The part of `foundry` that needs no page, with which the pack compiler checks entries against their models. */
export const dataApi = {
  abstract: strict("foundry.abstract", { TypeDataModel }),
  data: strict("foundry.data", { fields: strict("foundry.data.fields", { ...fields }) }),
};
