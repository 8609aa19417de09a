import { type Emotion, samePersona } from "./charaloss.ts";
import { looseFields, looseText, looseInteger } from "../../../engine/util/loose.ts";
import { isOneOf, clamp } from "../../../engine/util/records.ts";
import { EMOTIONS, MAX_RANK } from "./vocabulary.ts";

export function looseEmotion(value: unknown): Emotion {
  const { kind, name, rank } = looseFields(value);
  return {
    kind: isOneOf(EMOTIONS, kind) ? kind : "ideals",
    name: looseText(name),
    identity: "",
    rank: clamp(looseInteger(rank), 1, MAX_RANK),
  };
}

export const sameEmotion = (a: Emotion, b: Emotion): boolean => a.kind === b.kind && samePersona(a, b);
