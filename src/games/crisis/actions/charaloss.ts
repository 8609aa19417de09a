import { planChance, planFormula } from "../../../engine/odds/d6-plan.ts";
import { MAX_DICE, requireInteger } from "../../../engine/util/refusal.ts";
import { modifierAnswer, modifierField } from "../../../foundry/applications/roll-dialog/answers.ts";
import { type Answers, decide } from "../../../foundry/applications/roll-dialog/roll-dialog.ts";
import type { Posted, RollOptions } from "../../../foundry/games/options.ts";
import { requireOwner } from "../../../foundry/helpers/arguments.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { sendChoice } from "../../../foundry/sockets/send.ts";
import {
  asCharacter,
  asHeroine,
  attackerOf,
  type Character,
  findPersona,
  isEnemy,
  knownCharacters,
  targetedCharacters,
} from "../data/actors.ts";
import { adapter } from "../data/adapter.ts";
import type { Heroine } from "../data/heroine.ts";
import { charalossLines, CharalossRoll, type CharalossSetup } from "../dice/charaloss-roll.ts";
import { type Attacker, charalossPlan, charalossPool, samePersona } from "../rules/charaloss.ts";
import { situation } from "../rules/rolls.ts";

export interface CharalossOptions extends RollOptions {
  attacker?: Actor.Implementation;
}

function charalossSetup(actor: Heroine, attacker: Attacker | null, modifier = 0): CharalossSetup {
  const { build, emotions, totalSp } = actor.system;
  const pool = charalossPool(build, Object.values(emotions), attacker);
  return {
    name: actor.name,
    attacker: attacker?.name ?? "",
    pool: pool.lines,
    plan: charalossPlan(requireInteger(pool.total, "dice", 0, MAX_DICE), build.statuses, situation(modifier)),
    sp: totalSp,
  };
}

/** `id` is that of her actor, if she has one. */
type Suspect = Attacker & { id?: string };

const suspectOf = async (actor: Character): Promise<Suspect> => ({ ...(await attackerOf(actor)), id: actor.uuid });

/** The enemies she knows of, then anyone else about whom her feelings would change the pool. */
async function possibleAttackers(actor: Heroine, given: Actor.Implementation | undefined): Promise<Suspect[]> {
  const enemies = [
    ...(given ? [asCharacter(given)] : []),
    ...targetedCharacters(),
    ...knownCharacters().filter(isEnemy),
  ];
  const felt = Object.values(actor.system.emotions).filter(({ kind, name }) => kind !== "ideals" && name);
  const all = await Promise.all([
    ...enemies.map(suspectOf),
    ...felt.map(async ({ identity, name }) => {
      const found = await findPersona({ identity, name });
      return found ? suspectOf(found) : { identity, name, masters: [] };
    }),
  ]);
  return all.filter((each, index) => all.findIndex((other) => samePersona(each, other)) === index);
}

export async function rollCharaloss(roller: Actor.Implementation, options: CharalossOptions = {}): Posted {
  const actor = asHeroine(roller);
  requireOwner(actor);
  const { hp, fate, allegiance, felledBy } = actor.system;
  // At 0 HP it is the roll that decides her fate. At any other time it is a roll and no more.
  const decides = hp.value === 0 && fate === "none" && allegiance !== "dark" && !actor.pack;
  const known = decides && felledBy.name !== "";
  const attackers: Suspect[] = known ? [felledBy] : await possibleAttackers(actor, options.attacker);
  const choices = [
    ...(known ? [] : [["", t("MH.Crisis.Charaloss.Stranger")]]),
    ...attackers.map(({ name }, index) => [String(index), name]),
  ];
  const attackerIn = ({ attacker }: Answers): Suspect | undefined =>
    attacker ? attackers[Number(attacker)] : undefined;
  const setup = (answers: Answers): CharalossSetup =>
    charalossSetup(actor, attackerIn(answers) ?? null, modifierAnswer(answers));

  const decision = await decide(
    {
      game: "crisis",
      title: t("MH.Crisis.Charaloss.For", { name: actor.name }),
      mode: options.messageMode,
      answers: {
        attacker: known || (options.attacker ?? targetedCharacters()[0]) ? "0" : "",
        modifier: String(options.modifier ?? ""),
      },
      fields: (answers) => [
        {
          name: "attacker",
          label: t("MH.Crisis.Charaloss.Attacker"),
          options: choices.map(([value = "", label = ""]) => ({ value, label, selected: value === answers.attacker })),
        },
        modifierField(answers),
      ],
      forecast(answers) {
        const chosen = setup(answers);
        const { plan, sp } = chosen;
        const caption = t("MH.Crisis.Charaloss.ToResist", { sp });
        return { lines: charalossLines(chosen), formula: planFormula(plan), chance: planChance(plan, sp), caption };
      },
    },
    options.dialog,
  );
  if (!decision) return null;
  const { answers, mode } = decision;
  if (!decides) return CharalossRoll.fromSetup(setup(answers)).post({ actor, mode });
  const { id, name: stranger } = attackerIn(answers) ?? {};
  const named = { targets: id ? [id] : [], stranger, modifier: modifierAnswer(answers) };
  return sendChoice(adapter, { kind: "charaloss", by: actor.uuid, ...named }, mode);
}
