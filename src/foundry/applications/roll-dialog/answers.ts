/** The fields that every roll dialog has, and reading what was typed into them. */
import { requireInteger } from "../../../engine/util/refusal.ts";
import { readInteger } from "../../../engine/util/typed-input.ts";
import { t } from "../../helpers/text.ts";
import type { Field } from "../form-fields.ts";
import type { Answers } from "./roll-dialog.ts";

const LIMIT = 9999;

/** A blank field gives `null`. `what` is the last part of the field's language keys. */
export function wholeAnswer(typed = "", what: string, min = -LIMIT, max = LIMIT): number | null {
  return typed.trim() === "" ? null : requireInteger(readInteger(typed) ?? typed, what, min, max);
}

export function modifierField(answers: Answers): Field {
  return { name: "modifier", label: t("MH.Dialog.Modifier"), value: answers.modifier, placeholder: "+0" };
}

export function modifierAnswer(answers: Answers): number {
  return wholeAnswer(answers.modifier, "modifier") ?? 0;
}

/** A blank leaves the target to be chosen on the card. */
export function targetField(offered: readonly { id: string; name: string }[], { target }: Answers): Field {
  const options = [...offered, { id: "", name: t("MH.Dialog.Later") }];
  return {
    name: "target",
    label: t("MH.Dialog.Whom"),
    options: options.map(({ id, name }) => ({ value: id, label: name, selected: id === target })),
  };
}
