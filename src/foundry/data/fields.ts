import { FOE_ROLES, type FoeRole, type Temperament, TEMPERAMENTS } from "../../engine/foes.ts";

/** The schema fields that the games use, with the options that keep Foundry from storing `null` or `undefined`. */
const { fields } = foundry.data;

export type WholeNumberField = foundry.data.fields.NumberField<{
  required: true;
  nullable: false;
  integer: true;
  initial: number;
  min: number;
  max: number;
}>;

export function wholeNumber(initial = 0, min = 0, max = 999): WholeNumberField {
  return new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

/** A number that is worked out on every client and never stored, such as a heroine's max HP. */
export function derivedNumber(): WholeNumberField {
  const options = { required: true, nullable: false, integer: true, initial: 0, min: 0, max: 9999 } as const;
  return new fields.NumberField(Object.assign({ persisted: false }, options));
}

export type OptionalNumberField = foundry.data.fields.NumberField<{
  required: true;
  nullable: true;
  integer: true;
  initial: null;
  min: number;
}>;

export function optionalNumber(min = 0): OptionalNumberField {
  return new fields.NumberField({ required: true, nullable: true, integer: true, initial: null, min });
}

export type TextField = foundry.data.fields.StringField<{ required: true; blank: true; initial: string }>;

export function text(initial = ""): TextField {
  return new fields.StringField({ required: true, blank: true, initial });
}

export type ChoiceField<Key extends string> = foundry.data.fields.StringField<
  { required: true; blank: false },
  Key,
  Key,
  Key
>;

export function choice<const Key extends string>(choices: readonly Key[], initial: NoInfer<Key>): ChoiceField<Key> {
  const options = { required: true, blank: false } as const;
  return new fields.StringField(Object.assign({ choices: [...choices], initial }, options));
}

export type FlagField = foundry.data.fields.BooleanField<{ initial: boolean }>;

export function flag(initial = false): FlagField {
  return new fields.BooleanField({ initial });
}

export type HtmlField = foundry.data.fields.HTMLField<{ required: true; blank: true; initial: string }>;

/** The path must also be under `htmlFields` in system.json, or the server does not clean it. */
export function html(): HtmlField {
  return new fields.HTMLField({ required: true, blank: true, initial: "" });
}

export type Schema = foundry.data.fields.DataSchema;
export type GroupField<Fields extends Schema> = foundry.data.fields.SchemaField<Fields>;

export function group<Fields extends Schema>(schema: Fields): GroupField<Fields> {
  return new fields.SchemaField<Fields>(schema);
}

export type KeyedField<Element extends foundry.data.fields.DataField.Any> =
  foundry.data.fields.TypedObjectField<Element>;

/** An editable list. Keyed, because Foundry replaces an array whole and two users' edits would overwrite each other. */
export function keyed<Element extends foundry.data.fields.DataField.Any>(element: Element): KeyedField<Element> {
  return new fields.TypedObjectField(element);
}

/** What every game's foes have. */
export const foeFields = (): {
  role: ReturnType<typeof choice<FoeRole>>;
  temperament: ReturnType<typeof choice<Temperament>>;
  tactics: ReturnType<typeof text>;
} => ({ role: choice(FOE_ROLES, "striker"), temperament: choice(TEMPERAMENTS, "wild"), tactics: text() });

export type JsonField = foundry.data.fields.ObjectField;

/** Plain data whose shape the rules own. */
export function json(): JsonField {
  return new fields.ObjectField();
}

export type ListField<Element extends foundry.data.fields.DataField.Any> = foundry.data.fields.ArrayField<Element>;

/** A list that is only ever written whole. */
export function list<Element extends foundry.data.fields.DataField.Any>(element: Element): ListField<Element> {
  return new fields.ArrayField(element);
}

/** A hero's drawn face, which `readLook` reads, and her own words. */
export const lookFields = (): { look: JsonField; title: TextField; phrase: TextField } => ({
  look: json(),
  title: text(),
  phrase: text(),
});

/** The shape that she is in has the actor's own name and pictures, so all of Foundry shows it and can edit it. */
export const shapeFields = (
  transformed: boolean,
): { transformed: FlagField; other: GroupField<Record<"name" | "img" | "token", TextField>> } => ({
  transformed: flag(transformed),
  other: group({ name: text(), img: text(), token: text() }),
});
