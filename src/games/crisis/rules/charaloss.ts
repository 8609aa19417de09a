import type { D6Plan, Modifier } from "../../../engine/odds/d6-plan.ts";
import { explain, type Explained, type Line } from "../../../engine/util/lines.ts";
import { plainName } from "../../../engine/util/typed-input.ts";
import { adjustments, type Build } from "./numbers.ts";
import { rollPenalties } from "./rolls.ts";
import type { EmotionKind, Status } from "./vocabulary.ts";

/** Someone whom an emotion or an underling can point to. Copies of a monster share an identity; free text has none. */
export interface Persona {
  identity: string;
  name: string;
}

export interface Emotion extends Persona {
  kind: EmotionKind;
  rank: number;
}

/** Whoever brought her down, with all those whom that attacker serves. */
export interface Attacker extends Persona {
  masters: Persona[];
}

export function samePersona(a: Persona, b: Persona): boolean {
  if (a.identity && b.identity) return a.identity === b.identity;
  return plainName(a.name) !== "" && plainName(a.name) === plainName(b.name);
}

function emotionLine(emotion: Emotion, attacker: Attacker | null): Line | null {
  const line = (key: string, value: number): Line => ({ key: `MH.Crisis.Pool.${key}`, name: emotion.name, value });
  const isAttacker = attacker !== null && samePersona(emotion, attacker);
  switch (emotion.kind) {
    case "ideals":
      return line("ideals", emotion.rank);
    case "affection":
      return isAttacker ? line("affectionAttacker", -emotion.rank) : line("affection", emotion.rank);
    case "hostility":
      if (isAttacker) return line("hostility", emotion.rank);
      return attacker?.masters.some((master) => samePersona(emotion, master))
        ? line("hostilityMaster", emotion.rank)
        : null;
  }
}

export function charalossPool(build: Build, emotions: readonly Emotion[], attacker: Attacker | null): Explained {
  return explain([
    { key: "MH.Crisis.Level", value: build.level },
    ...emotions.flatMap((emotion) => emotionLine(emotion, attacker) ?? []),
    ...adjustments(build, "charaloss"),
  ]);
}

export function charalossPlan(dice: number, statuses: readonly Status[], extra: Modifier[] = []): D6Plan {
  return { dice, modifiers: [...rollPenalties(statuses), ...extra], floored: true };
}
