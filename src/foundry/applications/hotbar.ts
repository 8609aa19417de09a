/** Turning a dragged roll or item into a macro, and running it. */
import { Refusal } from "../../engine/util/refusal.ts";
import { gameOfType } from "../games/registry.ts";
import { createMacro, findActor, findItem } from "../helpers/boundary.ts";
import { attempt, t } from "../helpers/text.ts";
import { dialogFirst } from "./roll-dialog/roll-dialog.ts";

/** `roll` is `rollCheck`, or the name of a call of her game's API that takes her and options. */
export interface RollDrag {
  type: "HeroinesRoll";
  uuid: string;
  roll: string;
  stat?: string;
  difficulty?: string;
  label: string;
}

export interface MacroCall extends Partial<Pick<RollDrag, "roll" | "stat" | "difficulty">> {
  uuid: string;
  dialog?: boolean;
}

/** Each does what a click on her sheet does: only a stat is rolled with no dialog. */
export function runMacro(macro?: MacroCall | null): Promise<unknown> {
  const {
    uuid,
    roll,
    stat = "",
    difficulty,
    dialog = roll !== "rollCheck" || dialogFirst.value,
  } = macro ?? { uuid: "" };
  return attempt(async () => {
    const [actor, item] = await Promise.all([findActor(uuid), findItem(uuid)]);
    if (item) return item.use({ dialog });
    if (actor && roll === "rollCheck") return actor.rollCheck(stat, { dialog, difficulty });
    const call = actor && gameOfType(actor.type)?.api[roll ?? ""];
    if (typeof call !== "function") throw new Refusal("MH.Link.MacroGone");
    return (call as (...parameters: unknown[]) => unknown)(actor, { dialog });
  });
}

async function makeMacro(
  { uuid = "", roll, stat, difficulty, label = "" }: Partial<RollDrag>,
  slot: number,
): Promise<void> {
  const source = (await findItem(uuid)) ?? (await findActor(uuid));
  if (!source) return;
  // As JSON, so that nothing in a name or an id can become code.
  const command = `game.system.api.runMacro(${JSON.stringify({ uuid, roll, stat, difficulty })});`;
  const name = roll ? t("MH.Board.Named", { name: source.name, text: label }) : source.name;
  const macros: Macro.Implementation[] = game.macros.contents;
  const macro =
    macros.find((each) => each.command === command && each.isOwner) ??
    (await createMacro({ name, type: "script", img: source.img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** An item that no actor holds is left to Foundry, whose macro opens its sheet. */
export function dropOnHotbar(data: object, slot: number): boolean {
  const { type, uuid } = data as { type?: string; uuid?: string };
  const ours = type === "HeroinesRoll" || (type === "Item" && /^(Actor|Scene)\./.test(uuid ?? ""));
  if (ours) void makeMacro(data, slot);
  return !ours;
}
