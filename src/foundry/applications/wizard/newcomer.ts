/** What every game's builder needs for a new character. */
import { plainName } from "../../../engine/util/typed-input.ts";
import { t } from "../../helpers/text.ts";
import type { Input } from "./wizard.ts";
import { looseText } from "../../../engine/util/loose.ts";
import { sourceOf } from "../../helpers/boundary.ts";

/** Lets a GM say whose the new character is. */
export function playerInput<Draft extends { player: string }>({ player }: Draft): Input<Draft> {
  const players = game.users.filter((user) => !user.isGM).map(({ id, name }) => ({ value: id ?? "", label: name }));
  const options = [{ value: "", label: t("MH.Wizard.NoPlayer") }, ...players];
  return {
    name: "player",
    label: t("MH.Wizard.Player"),
    options: options.map((each) => ({ ...each, selected: each.value === player })),
    apply: (draft, value) => void (draft.player = value),
  };
}

/** The names that no actor has yet at `path`, or all of them once every one is taken. */
export function unusedNames(names: string[], path = "name"): string[] {
  const taken = game.actors.map((actor) => plainName(looseText(sourceOf(actor, path))));
  const unused = names.filter((name) => !taken.includes(plainName(name)));
  return unused.length ? unused : names;
}
