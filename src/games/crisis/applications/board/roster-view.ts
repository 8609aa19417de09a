/** The GM's controls for setting a battle up. */
import type { Field } from "../../../../foundry/applications/form-fields.ts";
import type { Battle } from "../../rules/battle/state.ts";
import { MAX_DIRECTIONS } from "../../rules/vocabulary.ts";
import { word } from "./field-view.ts";

export function layoutFields({ values: { lanes, split } }: Battle): Field[] {
  const options = Array.from({ length: MAX_DIRECTIONS }, (_, index) => index + 1).map((count) => ({
    value: String(count),
    label: count === 1 ? word("Line") : word("Surrounded", { count }),
    selected: count === lanes,
  }));
  return [
    { name: "lanes", label: word("Layout"), options },
    { name: "split", label: word("Split"), hint: word("SplitHint"), checkbox: true, value: split },
  ];
}
