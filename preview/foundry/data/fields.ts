/** Schema fields. Cleaning repairs silently and validation refuses, as section 2 of the API contract describes. */
import { cloned, type Data, isData, isDeletion } from "../../server/protocol.ts";
import { onlyOptions } from "../strict.ts";

interface Options {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  persisted?: boolean;
  choices?: unknown[];
  blank?: boolean;
  integer?: boolean;
  min?: number;
  max?: number;
}

const OPTIONS = ["required", "nullable", "initial", "persisted", "choices", "blank", "integer", "min", "max"];

export class DataField {
  readonly options: Options;

  constructor(options: Options = {}, defaults: Options = {}) {
    onlyOptions("a data field", options, OPTIONS);
    this.options = { required: false, nullable: false, persisted: true, ...defaults, ...options };
  }

  get choices(): unknown[] | undefined {
    return this.options.choices;
  }

  /** With `partial`, as in an update, what is missing is not filled in. */
  clean(value: unknown, partial: boolean): unknown {
    const given = value === undefined ? cloned(this.options.initial) : value;
    return given === undefined || given === null ? given : this.cast(given, partial);
  }

  protected cast(value: unknown, _partial: boolean): unknown {
    return value;
  }

  validate(value: unknown, path: string): void {
    const { required, nullable, choices } = this.options;
    if (value === undefined) {
      if (required) throw new Error(`${path}: may not be undefined`);
    } else if (value === null) {
      if (!nullable) throw new Error(`${path}: may not be null`);
    } else if (choices && !choices.includes(value)) {
      throw new Error(`${path}: ${JSON.stringify(value)} is not a valid choice`);
    } else this.check(value, path);
  }

  protected check(_value: unknown, _path: string): void {}

  initialize(value: unknown): unknown {
    return cloned(value);
  }
}

export class NumberField extends DataField {
  constructor(options?: Options) {
    super(options, { nullable: true });
  }

  // Casting of text and rounding are unconfirmed, so neither happens here and such a value fails validation.
  protected override cast(value: unknown): unknown {
    const { min = -Infinity, max = Infinity } = this.options;
    return typeof value === "number" ? Math.min(Math.max(value, min), max) : value;
  }

  protected override check(value: unknown, path: string): void {
    if (!Number.isFinite(value)) throw new Error(`${path}: must be a number`);
    if (this.options.integer && !Number.isInteger(value)) throw new Error(`${path}: must be an integer`);
  }
}

export class StringField extends DataField {
  constructor(options?: Options) {
    super(options, { blank: true });
  }

  protected override cast(value: unknown): unknown {
    return typeof value === "string" ? value.trim() : value;
  }

  protected override check(value: unknown, path: string): void {
    if (typeof value !== "string") throw new Error(`${path}: must be a string`);
    if (value === "" && !this.options.blank) throw new Error(`${path}: may not be a blank string`);
  }
}

export class HTMLField extends StringField {}

export class BooleanField extends DataField {
  constructor(options?: Options) {
    super(options, { required: true, initial: false });
  }

  protected override check(value: unknown, path: string): void {
    if (typeof value !== "boolean") throw new Error(`${path}: must be a boolean`);
  }
}

export class ObjectField extends DataField {
  constructor(options?: Options) {
    super(options, { required: true, initial: {} });
  }

  protected override check(value: unknown, path: string): void {
    if (!isData(value)) throw new Error(`${path}: must be an object`);
  }
}

function mapValues<Value>(object: Record<string, Value>, change: (value: Value, key: string) => unknown): Data {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}

export class SchemaField extends ObjectField {
  readonly fields: Record<string, DataField>;

  constructor(fields: Record<string, DataField>, options?: Options) {
    super(options);
    this.fields = fields;
  }

  get #stored(): [string, DataField][] {
    return Object.entries(this.fields).filter(([, field]) => field.options.persisted);
  }

  /** Keys that the schema lacks are dropped without a word. */
  protected override cast(value: unknown, partial: boolean): unknown {
    if (!isData(value)) return value;
    const wanted = this.#stored.filter(([key]) => !partial || value[key] !== undefined);
    return Object.fromEntries(wanted.map(([key, field]) => [key, field.clean(value[key], partial)]));
  }

  protected override check(value: unknown, path: string): void {
    super.check(value, path);
    for (const [key, field] of this.#stored) field.validate((value as Data)[key], path ? `${path}.${key}` : key);
  }

  override initialize(value: unknown): unknown {
    if (!isData(value)) return value;
    return mapValues(this.fields, (field, key) =>
      field.initialize(field.options.persisted ? value[key] : field.options.initial),
    );
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options?: Options) {
    super(options);
    this.element = element;
  }

  protected override cast(value: unknown, partial: boolean): unknown {
    return isData(value)
      ? mapValues(value, (entry) => (isDeletion(entry) ? entry : this.element.clean(entry, partial)))
      : value;
  }

  protected override check(value: unknown, path: string): void {
    super.check(value, path);
    for (const [key, entry] of Object.entries(value as Data)) this.element.validate(entry, `${path}.${key}`);
  }

  override initialize(value: unknown): unknown {
    return mapValues(value as Data, (entry) => this.element.initialize(entry));
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options?: Options) {
    super(options, { required: true, initial: [] });
    this.element = element;
  }

  protected override cast(value: unknown): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.clean(entry, false)) : value;
  }

  protected override check(value: unknown, path: string): void {
    if (!Array.isArray(value)) throw new Error(`${path}: must be an array`);
    value.forEach((entry, index) => {
      this.element.validate(entry, `${path}.${index}`);
    });
  }
}
