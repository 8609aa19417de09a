import type { D6Plan, Modifier } from "../../../engine/odds/d6-plan.ts";
import { adjustments, type Build, statOf } from "./numbers.ts";
import type { Stat, Status } from "./vocabulary.ts";

/** What Bound and Dazed do to "all rolls": checks, attacks, spell rolls and the charaloss roll. */
export function rollPenalties(statuses: readonly Status[]): Modifier[] {
  return [
    ...(statuses.includes("bound") ? [{ key: "MH.Crisis.Status.bound", value: -3 }] : []),
    ...(statuses.includes("dazed") ? [{ key: "MH.Crisis.Status.dazed", value: -1, dice: true }] : []),
  ];
}

export function situation(value: number): Modifier[] {
  return value === 0 ? [] : [{ key: "MH.Roll.Situation", value }];
}

export function statModifier(build: Build, stat: Stat): Modifier {
  return { key: `MH.Crisis.Stat.${stat}`, value: statOf(build, stat).total };
}

/** A status that lowers the stat gets a line of its own, so that the player sees why her roll is lower. */
function statModifiers(build: Build, stat: Stat): Modifier[] {
  const healthy = statModifier({ ...build, statuses: [] }, stat);
  const loss = statOf(build, stat).total - healthy.value;
  const cause = adjustments({ ...build, bonuses: [] }, stat)[0];
  return cause && loss !== 0 ? [healthy, { ...cause, value: loss }] : [healthy];
}

export function checkPlan(build: Build, stat: Stat, extra: Modifier[] = []): D6Plan {
  return {
    dice: 2,
    modifiers: [
      ...statModifiers(build, stat),
      ...adjustments(build, "checks"),
      ...rollPenalties(build.statuses),
      ...extra,
    ],
  };
}

export function spCheckPlan(build: Build, extra: Modifier[] = []): D6Plan {
  return checkPlan(build, "intelligence", [...adjustments(build, "spChecks"), ...extra]);
}
