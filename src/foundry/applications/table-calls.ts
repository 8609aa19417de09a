/** The calls of a game's API that run the whole table, as a GM's macros do. */
import { endSession } from "../season/recap.ts";
import { requireGm } from "../../engine/rule.ts";
import { Refusal, cannot } from "../../engine/util/refusal.ts";
import { runtimeOf, latestCombatOf } from "../games/registry.ts";
import { switchFoes } from "./board/autopilot-view.ts";
import { openBrowser } from "./browser/window.ts";
import { makeEpisode } from "./season/make-episode.ts";
import { openEpisodeMaker } from "./season/maker.ts";
import { openSeason } from "./season/window.ts";

type Call = (...parameters: never[]) => unknown;

export function tableCalls(
  id: string,
): Record<
  "endSession" | "restParty" | "setFoesAutopilot" | "makeEpisode" | "openEpisodeMaker" | "openSeason" | "openBrowser",
  Call
> {
  return {
    endSession: (actors?: Actor.Implementation[]) => endSession(id, undefined, actors),
    makeEpisode: makeEpisode.bind(null, id),
    openEpisodeMaker: () => openEpisodeMaker(id),
    openSeason: () => openSeason(id),
    openBrowser: () => openBrowser(id),

    async restParty() {
      requireGm({ gm: game.user.isGM });
      const { party } = await runtimeOf(id);
      if (!party.members().length) throw new Refusal("MH.Party.Nobody");
      return party
        .commands()
        .find((each) => each.rests)
        ?.run(party.members());
    },

    async setFoesAutopilot(on: unknown) {
      requireGm({ gm: game.user.isGM });
      const [combat, { adapter }] = [latestCombatOf(id), (await runtimeOf(id)).battle];
      if (!combat) throw cannot("noBattle");
      await switchFoes(adapter, combat, on);
    },
  };
}
