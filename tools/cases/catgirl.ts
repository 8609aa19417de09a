/** Puts the cases for Catgirl Avengers to the rules that the system plays by. */
import { isOneOf } from "../../src/engine/util/records.ts";
import { sceneId } from "../../src/games/catgirl/rules/battle/state.ts";
import { stateOf } from "../../src/games/catgirl/rules/health.ts";
import { type Kind, SOURCES } from "../../src/games/catgirl/rules/vocabulary.ts";
import { ability, avenger, catgirlTable } from "./catgirl-table.ts";

interface Happening {
  event: string;
  source?: string;
  amount?: number;
  caster?: string;
  success?: boolean;
}

interface Timeline {
  mode: string;
  kind: Kind;
  bod: number;
  maxHp: number;
  events: Happening[];
}

function timeline({ mode, kind, bod, maxHp, events }: Timeline): object {
  const subject = avenger("subject", { kind, bod, maxHp });
  const attacker = avenger("attacker");
  const casters = [...new Set(events.map(({ caster }) => `caster ${caster}`))].map((id) =>
    avenger(id, { abilities: [ability("spell", { use: "whiteMagic" })] }),
  );
  const table = catgirlTable([subject, attacker, ...casters], mode === "realistic");
  const attempt = (by: string, item: string, faces: number[]): void => {
    const choice = { kind: "use", by, item, targets: [subject.id] };
    if (!table.bar(choice)) table.play(choice, faces);
  };
  const after = events.map(({ event, source, amount = 0, caster, success }) => {
    if (event === "endScene") table.play({ kind: "endScene", option: sceneId(table.state) });
    // The case gives the total of the healing dice, so the first die shows all of it.
    else if (event === "whiteMagic") attempt(`caster ${caster}`, "spell", success ? [6, 6, amount, 0] : [1, 1]);
    else if (event === "damage" && isOneOf(SOURCES, source)) {
      attacker.abilities = [ability("attack", { source, formula: String(amount) })];
      attempt(attacker.id, "attack", [6, 6]);
    } else throw new Error(`unknown event ${event} ${source ?? ""}`);
    return { hp: subject.values.hp, state: stateOf(subject, table.state.realistic) };
  });
  return { after };
}

export const CATGIRL_CASES = { "catgirl.timeline": timeline };
