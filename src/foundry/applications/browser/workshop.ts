/** The browser's panel for making a foe to order. */
import { optionsOf } from "../form-fields.ts";
import { joined } from "../buttons.ts";
import { MAX_FOE_LEVEL, FOE_ROLES } from "../../../engine/foes.ts";
import { anySeed, type FoeOptions, makeFoe, draftFoe } from "../../foes/make-foe.ts";
import { runtimeOf } from "../../games/registry.ts";
import { unsavedActor } from "../../helpers/boundary.ts";
import { t } from "../../helpers/text.ts";
import { actorEntry } from "./entries.ts";

const LEVELS = Array.from({ length: MAX_FOE_LEVEL }, (_, place) => String(place + 1));

export class Workshop {
  readonly answers: Record<string, string> = { newLevel: "1", newRole: "striker" };
  readonly #game: string;
  #seed = anySeed();

  constructor(gameId: string) {
    this.#game = gameId;
  }

  get #order(): FoeOptions {
    return { level: Number(this.answers.newLevel), role: this.answers.newRole, seed: this.#seed };
  }

  another(): void {
    this.#seed = anySeed();
  }

  async make(): Promise<Actor.Implementation | null> {
    const foe = await makeFoe(this.#game, this.#order);
    this.another();
    return foe;
  }

  async view(): Promise<object> {
    const { newLevel, newRole } = this.answers;
    const { actions } = await runtimeOf(this.#game);
    const draft = unsavedActor(await draftFoe(this.#game, this.#order));
    const items: Item.Implementation[] = draft.items.contents;
    return {
      order: [
        {
          name: "newLevel",
          label: t("MH.Foe.Level"),
          options: LEVELS.map((value) => ({ value, label: value, selected: value === newLevel })),
        },
        { name: "newRole", label: t("MH.Foe.RoleLabel"), options: optionsOf(FOE_ROLES, "MH.Foe.Role", newRole) },
      ],
      draft: { ...actorEntry(draft, actions), hint: t(`MH.Foe.RoleHint.${newRole}`) },
      moves: items.map((item) => ({ name: item.name, facts: joined(...actions.itemFacts(item)) })),
    };
  }
}
