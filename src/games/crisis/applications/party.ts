/** The heroines, as the GM's party window shows them. */
import { planChance } from "../../../engine/odds/d6-plan.ts";
import { sum } from "../../../engine/util/lines.ts";
import type { Words } from "../../../engine/util/refusal.ts";
import { joined } from "../../../foundry/applications/buttons.ts";
import type { Call, PartyCommand, PartyDefinition, PartyRow } from "../../../foundry/games/party.ts";
import { confirm, listed, t } from "../../../foundry/helpers/text.ts";
import { sendChoice } from "../../../foundry/sockets/send.ts";
import { rollCheck, rollSpCheck } from "../actions/checks.ts";
import { asHeroine, party as members } from "../data/actors.ts";
import { adapter } from "../data/adapter.ts";
import { checkPlan, spCheckPlan } from "../rules/rolls.ts";
import { ACTS_PER_SESSION, STATS, STATUSES, TRACKS, CRISIS } from "../rules/vocabulary.ts";
import { word } from "./career/parts.ts";
import { statusView } from "./statuses.ts";
import { readRecap, addRecap, castOf } from "../../../foundry/season/recap.ts";
import { closeSession } from "./season.ts";

function row(member: Actor.Implementation): PartyRow {
  const { system, statuses } = asHeroine(member);
  const { hp, parts, cp, sp } = system;
  const tracks = TRACKS.map((track) => `${t(`MH.Crisis.Track.${track}`)} ${sp[track]}`);
  return {
    subtitle: t("MH.Crisis.LevelOf", { level: system.level }),
    note: joined(
      hp.value === 0 && t(`MH.Crisis.Board.State.${system.fate === "none" ? "down" : system.fate}`),
      system.openSession && word("Choosing"),
    ),
    meters: [
      { id: "hp", label: t("MH.Crisis.Pools.hp"), value: hp.value ?? hp.max, max: hp.max },
      { id: "ap", label: word("Ap"), value: sum(parts.map(({ ap }) => ap)), max: sum(parts.map(({ max }) => max)) },
    ],
    figures: [
      { label: t("MH.Crisis.Cp"), value: cp.value, hint: word("CpEarned", { earned: cp.earned }) },
      { label: word("Line.sp"), value: system.totalSp, hint: listed(tracks) },
      { label: word("Acts"), value: `${system.actCount}/${ACTS_PER_SESSION}` },
    ],
    statuses: STATUSES.filter((status) => statuses.has(status)).map((status) => statusView(status)),
  };
}

function calls(): Call[] {
  const checks = STATS.map((stat): Call => ({
    id: stat,
    label: t(`MH.Crisis.Check.${stat}`),
    hasTarget: true,
    chance: (actor, target) =>
      target === null ? null : planChance(checkPlan(asHeroine(actor).system.build, stat), target),
    roll: (actor, options) => rollCheck(actor, stat, options),
  }));
  const spCheck: Call = {
    id: "sp",
    label: t("MH.Crisis.SpCheck.Title"),
    hasTarget: false,
    chance(actor) {
      const { build, totalSp } = asHeroine(actor).system;
      return planChance(spCheckPlan(build), totalSp);
    },
    // The dialog is where she may choose to fail.
    roll: (actor, options) => rollSpCheck(actor, { ...options, dialog: true }),
  };
  return [...checks, spCheck];
}

export async function endSession(given?: Actor.Implementation[]): Promise<string> {
  const actors = given ?? (await castOf(CRISIS));
  const recap = await readRecap(CRISIS, actors);
  const session = await closeSession(actors);
  await addRecap(CRISIS, recap);
  return session;
}

function commands(): PartyCommand[] {
  const texts = (id: string): Pick<PartyCommand, "id" | "label" | "hint"> => ({
    id,
    label: word(`Command.${id}.label`),
    hint: word(`Command.${id}.hint`),
  });
  return [
    {
      ...texts("rest"),
      rests: true,
      icon: "fa-solid fa-mug-hot",
      run: (actors) => sendChoice(adapter, { kind: "partyRest", targets: actors.map(({ uuid }) => uuid) }, "public"),
    },
    {
      ...texts("end"),
      icon: "fa-solid fa-moon",
      async run(actors) {
        const behind = actors.filter((actor) => asHeroine(actor).system.openSession);
        const due = actors.filter((actor) => !behind.includes(actor));
        if (!due.length) return endSession(actors);
        const names = (some: Actor.Implementation[]): Words => ({ names: listed(some.map(({ name }) => name)) });
        const question = `${word("EndQuestion", names(due))} ${behind.length ? word("EndSkips", names(behind)) : ""}`;
        return (await confirm("MH.Crisis.Career.Command.end.label", question)) && endSession(actors);
      },
    },
  ];
}

export const party: PartyDefinition = { members, empty: () => word("NoParty"), row, calls, commands };
