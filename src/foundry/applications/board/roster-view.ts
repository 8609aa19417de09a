/** The GM's controls for setting a battle up. */
import { GRADE_IDS } from "../../../engine/simulation/suggest.ts";
import { battleOfCopy } from "../../battle/copies.ts";
import { fitOf } from "../../foes/fit-record.ts";
import { gameById, gameOfType } from "../../games/registry.ts";
import type { Roster } from "../../games/roster.ts";
import { sourceOf } from "../../helpers/boundary.ts";
import { t } from "../../helpers/text.ts";
import { optionsOf } from "../form-fields.ts";
import { packOf } from "../../battle/foes.ts";
import { visiblePacks, isOurPack } from "../../helpers/catalogue.ts";

/** The world's own first, then those of the compendia that the world does not have by that name. */
export async function recruits(roster: Roster): Promise<{ value: string; label: string; identity: string }[]> {
  const actors: Actor.Implementation[] = game.actors.contents;
  const party = roster.party();
  const heroLast = (actor: Actor.Implementation): number => Number(gameOfType(actor.type)?.isHero(actor));
  const own = actors
    .filter((actor) => gameOfType(actor.type)?.id === roster.game && !party.includes(actor) && !battleOfCopy(actor))
    .sort((a, b) => heroLast(a) - heroLast(b));
  const packed = await Promise.all(
    [...visiblePacks("Actor").filter((id) => !isOurPack(id)), ...roster.packs.map(packOf)].map(async (id) => {
      const index = (await game.packs.get(id)?.getIndex({ fields: ["system.identity"] } as object)) ?? [];
      const ofGame = [...index].filter(
        (entry) => "type" in entry && gameOfType(String(entry.type))?.id === roster.game,
      );
      const entries = ofGame.map((entry) => ({
        value: `Compendium.${id}.Actor.${entry._id}`,
        label: entry.name ?? "",
        identity: String(foundry.utils.getProperty(entry, "system.identity")),
      }));
      return entries.sort((a, b) => a.label.localeCompare(b.label));
    }),
  );
  const fresh = packed.flat().filter(({ label }) => !own.some(({ name }) => name === label));
  return [
    ...own.map((actor) => ({
      value: actor.uuid,
      label: actor.name,
      identity: String(sourceOf(actor, "system.identity")),
    })),
    ...fresh,
  ];
}

export interface RosterDraft {
  recruit: string;
  count: string;
  difficulty: string;
  fitting: boolean;
}

export async function rosterView(
  roster: Roster,
  draft: RosterDraft,
  combat: Combat.Implementation,
  open: boolean,
): Promise<object> {
  const options = (open ? await recruits(roster) : []).map((each) => ({
    ...each,
    selected: each.value === draft.recruit,
  }));
  return {
    recruit: { name: "recruit", label: t(roster.label), options },
    count: { name: "count", label: t("MH.Board.Copies"), value: draft.count },
    fit: gameById(roster.game)?.forecasts && {
      difficulty: {
        name: "difficulty",
        label: t("MH.Fit.Difficulty"),
        options: optionsOf(GRADE_IDS, "MH.Forecast.Grade", draft.difficulty),
      },
      busy: draft.fitting,
      done: fitOf(combat)?.summary,
    },
  };
}
