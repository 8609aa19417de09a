/** The GM's window for finding a foe by its level, role and moves, and the workshop for making a new one. */
import { FOE_ROLES, MAX_FOE_LEVEL } from "../../../engine/foes.ts";
import { requireGm } from "../../../engine/rule.ts";
import { looseText } from "../../../engine/util/loose.ts";
import { cannot, type Words } from "../../../engine/util/refusal.ts";
import { plainName } from "../../../engine/util/typed-input.ts";
import { worldActors } from "../../battle/actors.ts";
import { combatAt } from "../../battle/combats.ts";
import { battleOfCopy } from "../../battle/copies.ts";
import { packOf } from "../../battle/foes.ts";
import { addToBattle } from "../../battle/roster.ts";
import { anySeed, draftFoe, type FoeOptions, makeFoe } from "../../foes/make-foe.ts";
import { gameById, runtimeOf } from "../../games/registry.ts";
import type { WindowOptions } from "../../helpers/app-types.ts";
import { findActor, openSheet, packActors, sourceOf, unsavedActor } from "../../helpers/boundary.ts";
import { templatePath } from "../../helpers/system.ts";
import { listed, t } from "../../helpers/text.ts";
import { nearUser } from "../../helpers/windows.ts";
import { joined } from "../buttons.ts";
import { type Field, optionsOf } from "../form-fields.ts";
import { clickActions } from "../frame.ts";
import { LiveWindow } from "../live-window.ts";

const LEVELS = Array.from({ length: MAX_FOE_LEVEL }, (_, place) => String(place + 1));

const say = (key: string, words: Words = {}): string => t(`MH.Foe.${key}`, words);

const itemsOn = (actor: Actor.Implementation): Item.Implementation[] => actor.items.contents;

function traitsOf(actor: Actor.Implementation): { level: string; role: string } {
  return { level: String(sourceOf(actor, "system.level")), role: looseText(sourceOf(actor, "system.role")) || "boss" };
}

function rowOf(
  actor: Actor.Implementation,
  moves: { name: string }[] = [],
): {
  id: string;
  name: string;
  img: string | null;
  about: string;
  moves: string;
} {
  const { level, role } = traitsOf(actor);
  const hp = Number(foundry.utils.getProperty(actor, "system.hp.max"));
  return {
    id: actor.uuid,
    name: actor.name,
    img: actor.img,
    about: say("About", { level, role: say(`Role.${role}`), hp }),
    moves: listed(moves.map(({ name }) => name)),
  };
}

class FoesWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["mh-foes"],
    position: { width: 860, height: 620 },
    window: { title: "MH.Foe.Title", icon: "fa-solid fa-book-skull", resizable: true },
    actions: clickActions<FoesWindow>({
      open: async ({ id }) => openSheet((await findActor(id)) ?? undefined),
      async add({ id }) {
        await this.#add(await findActor(id));
      },
      another() {
        this.#seed = anySeed();
        return this.render();
      },
      async make() {
        const foe = await makeFoe(this.#game, this.#order());
        this.#seed = anySeed();
        await (this.#battle ? this.#add(foe) : openSheet(foe ?? undefined));
        await this.render();
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("core/foes") } };

  readonly #game: string;
  readonly #combat: Combat.Implementation | undefined;
  readonly #answers: Record<string, string> = { search: "", level: "", role: "", newLevel: "1", newRole: "striker" };
  #seed = anySeed();

  constructor(gameId: string, combat?: Combat.Implementation) {
    super({ classes: [`mh-${gameId}`] });
    this.#game = gameId;
    this.#combat = combat;
  }

  get #battle(): Combat.Implementation | undefined {
    return combatAt(this.#combat?.uuid);
  }

  #order(): FoeOptions {
    return { level: Number(this.#answers.newLevel), role: this.#answers.newRole, seed: this.#seed };
  }

  async #add(actor: Actor.Implementation | null): Promise<void> {
    if (!actor || !this.#battle) throw cannot(actor ? "noBattle" : "gone");
    await addToBattle((await runtimeOf(this.#game)).battle.roster, this.#battle, actor);
  }

  /** The world's own, and those of the compendium that it does not have by that name. */
  async #foes(): Promise<Actor.Implementation[]> {
    const definition = gameById(this.#game);
    const isFoe = (actor: Actor.Implementation): boolean =>
      Boolean(definition?.fights(actor) && !definition.isHero(actor));
    const own = worldActors().filter((actor) => isFoe(actor) && !actor.hasPlayerOwner && !battleOfCopy(actor));
    const packed = await packActors(packOf((await runtimeOf(this.#game)).battle.roster.packs[0] ?? ""));
    const all = [...own, ...packed.filter(({ name }) => !own.some((each) => each.name === name))];
    return all.sort((a, b) => Number(traitsOf(a).level) - Number(traitsOf(b).level) || a.name.localeCompare(b.name));
  }

  #selects(level: string, role: string, any: boolean): Field[] {
    const blank = any ? [{ value: "", label: say("Any"), selected: false }] : [];
    const levels = LEVELS.map((value) => ({ value, label: value, selected: value === this.#answers[level] }));
    return [
      { name: level, label: say("Level"), options: [...blank, ...levels] },
      {
        name: role,
        label: say("RoleLabel"),
        options: [...blank, ...optionsOf(FOE_ROLES, "MH.Foe.Role", this.#answers[role])],
      },
    ];
  }

  protected override async view(): Promise<object> {
    const { search = "", level, role, newRole } = this.#answers;
    const { actions, battle } = await runtimeOf(this.#game);
    const forecaster = await battle.forecaster?.();
    const isWanted = (actor: Actor.Implementation): boolean => {
      const traits = traitsOf(actor);
      const words = [actor.name, ...itemsOn(actor).flatMap((item) => [item.name, ...actions.itemFacts(item)])];
      return (
        (!level || traits.level === level) &&
        (!role || traits.role === role) &&
        plainName(words.join(" ")).includes(plainName(search))
      );
    };
    const draft = unsavedActor(await draftFoe(this.#game, this.#order()));
    return {
      adds: this.#battle !== undefined,
      filters: [{ name: "search", label: say("Search"), value: search }, ...this.#selects("level", "role", true)],
      rows: (await this.#foes()).filter(isWanted).map((actor) => rowOf(actor, forecaster?.moves(actor))),
      order: this.#selects("newLevel", "newRole", false),
      draft: { ...rowOf(draft), hint: say(`RoleHint.${newRole}`) },
      moves: itemsOn(draft).map((item) => ({ name: item.name, facts: joined(...actions.itemFacts(item)) })),
    };
  }

  protected override onInput({ name, value }: HTMLInputElement): unknown {
    this.#answers[name] = value;
    return this.render();
  }
}

let shown: FoesWindow | undefined;

/** With a battle, a foe can be added to it. */
export async function openFoes(gameId: string, combat?: Combat.Implementation): Promise<unknown> {
  requireGm({ gm: game.user.isGM });
  await shown?.close();
  shown = new FoesWindow(gameId, combat);
  return shown.render(nearUser());
}
