/**
 * A choice as it travels in buttons and between tabs, and as the hooks give it to modules. This flat shape is public, so
 * each game says which of its choices' own fields go into `option`, `amount` and `item`.
 */
import type { BaseChoice, SharedChoice } from "./choice.ts";
import { looseIds, looseInteger, looseText } from "./util/loose.ts";
import { isOneOf, recordOf } from "./util/records.ts";
import { Refusal } from "./util/refusal.ts";

export interface ChoiceRequest {
  kind: string;
  by: string;
  item: string;
  targets: string[];
  option: string;
  row: number;
  amount: number;
  battle: string;
  card: string;
  check: string;
}

const MAX_TARGETS = 100;

/** Fills in what is missing and drops what is malformed, so it is safe on what another client sent. */
export function readRequest(given: Partial<Record<keyof ChoiceRequest, unknown>>): ChoiceRequest {
  const targets: unknown[] = Array.isArray(given.targets) ? given.targets : [];
  if (targets.length > MAX_TARGETS) throw new Refusal("MH.Table.TooManyTargets", { max: MAX_TARGETS });
  return {
    kind: looseText(given.kind),
    by: looseText(given.by),
    item: looseText(given.item),
    targets: looseIds(targets),
    option: looseText(given.option),
    row: looseInteger(given.row),
    amount: looseInteger(given.amount),
    battle: looseText(given.battle),
    card: looseText(given.card),
    check: looseText(given.check),
  };
}

export interface RequestField<Value> {
  read(request: ChoiceRequest): Value;
  write(value: Value): Partial<ChoiceRequest>;
}

type OwnKeys<Choice> = Exclude<keyof Choice, keyof ChoiceRequest>;

/** For each kind of choice that has fields of its own, where each of them travels. */
export type RequestFields<Choice extends BaseChoice> = {
  [Each in Choice as OwnKeys<Each> extends never ? never : Each["kind"]]: {
    [Key in OwnKeys<Each>]: RequestField<Each[Key]>;
  };
};

export const inAmount: RequestField<number> = { read: ({ amount }) => amount, write: (amount) => ({ amount }) };
export const inOption: RequestField<string> = { read: ({ option }) => option, write: (option) => ({ option }) };

export function oneOf<Value extends string>(values: readonly Value[]): RequestField<Value> {
  return {
    read({ option }) {
      if (!isOneOf(values, option)) throw new Refusal("MH.Table.Unreadable");
      return option;
    },
    write: (option) => ({ option }),
  };
}

export const yesOrNo = (yes = "on", no = "off"): RequestField<boolean> => ({
  read: ({ option }) => option === yes,
  write: (value) => ({ option: value ? yes : no }),
});

export const SHARED_FIELDS: RequestFields<SharedChoice> = {
  ...recordOf(["endTurn", "backTurn", "nextRound", "backRound"], () => ({ moment: inOption })),
  harm: { formula: inOption, status: { read: ({ item }) => item, write: (item) => ({ item }) } },
  undo: { veto: yesOrNo("veto", "undo") },
};

export type AnyRequestFields = Record<string, Record<string, RequestField<unknown>> | undefined>;

export function fromRequest(fields: AnyRequestFields, request: ChoiceRequest): BaseChoice {
  const own = Object.entries(fields[request.kind] ?? {}).map(([key, field]) => [key, field.read(request)] as const);
  return { ...request, ...Object.fromEntries(own) };
}

export function toRequest(fields: AnyRequestFields, choice: BaseChoice): Partial<ChoiceRequest> {
  const request: Partial<ChoiceRequest> = {};
  for (const [key, value] of Object.entries<unknown>({ ...choice }))
    if (value !== undefined) Object.assign(request, fields[choice.kind]?.[key]?.write(value) ?? { [key]: value });
  return request;
}
