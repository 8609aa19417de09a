/** The heroine's own numbers, as her sheet shows them. */
import { planChance } from "../../../engine/odds/d6-plan.ts";
import { type Field, schemaFields } from "../../../foundry/applications/form-fields.ts";
import { sourceOf } from "../../../foundry/helpers/boundary.ts";
import { explanation, percent, t } from "../../../foundry/helpers/text.ts";
import type { Heroine } from "../data/heroine.ts";
import { itemsOf } from "../data/items.ts";
import { type ArmourPart, partState } from "../rules/armour.ts";
import { charalossPlan, charalossPool } from "../rules/charaloss.ts";
import { spCheckPlan } from "../rules/rolls.ts";
import { ACTS_PER_SESSION, MAX_RANK, SEAL_THRESHOLD, TRACKS } from "../rules/vocabulary.ts";

function pips(filled: number, count: number): boolean[] {
  return Array.from({ length: count }, (_, index) => index < filled);
}

export function partView(part: ArmourPart): object {
  const state = partState(part);
  return { ...part, state, label: t(`MH.Crisis.Part.${part.part}`), stateLabel: t(`MH.Crisis.PartState.${state}`) };
}

function armourView({ system }: Heroine): object | null {
  const { armour, parts, numbers } = system;
  if (!armour) return null;
  const hint = t("MH.Crisis.DirectHint", {
    explanation: explanation(t("MH.Crisis.Bonus.directValue"), numbers.directValue),
  });
  return { name: armour.name, parts: parts.map(partView), direct: { value: numbers.directValue.total, hint } };
}

function capacityView({ system: { load, attributes } }: Heroine): object {
  const capacity = attributes.physical;
  return {
    text: t("MH.Crisis.Capacity.Used", { load, capacity }),
    width: Math.min(100, Math.round((load / Math.max(1, capacity)) * 100)),
    over: load > capacity ? t("MH.Crisis.Capacity.Over", { excess: load - capacity }) : null,
  };
}

function shadowView(actor: Heroine): object {
  const { build, emotions, totalSp, sp } = actor.system;
  const pool = charalossPool(build, Object.values(emotions), null);
  return {
    total: totalSp,
    tracks: TRACKS.map((id) => ({
      id,
      label: t(`MH.Crisis.Track.${id}`),
      value: sourceOf(actor, `system.sp.${id}`),
      pips: pips(sp[id], SEAL_THRESHOLD),
    })),
    checkOdds: t("MH.Crisis.SpCheck.Odds", { chance: percent(planChance(spCheckPlan(build), totalSp)) }),
    charalossOdds: t("MH.Crisis.Charaloss.Odds", {
      dice: pool.total,
      chance: percent(planChance(charalossPlan(pool.total, build.statuses), totalSp)),
    }),
    charalossHint: t("MH.Crisis.Charaloss.Hint", { explanation: explanation(t("MH.Crisis.Charaloss.Dice"), pool) }),
  };
}

function emotionViews(actor: Heroine): object[] {
  const field = schemaFields(actor, "MH.Crisis");
  return Object.entries(actor.system.emotions).map(([key, { kind, name, identity, rank }]) => ({
    key,
    kind,
    name,
    kindLabel: t(`MH.Crisis.Emotion.${kind}`),
    pipsLabel: t("MH.Crisis.RankOf", { rank, max: MAX_RANK }),
    pips: pips(rank, MAX_RANK),
    kindField: field(`emotions.${key}.kind`, "Field.emotion", "Emotion"),
    nameField: { ...field(`emotions.${key}.name`, "Field.toward"), readonly: Boolean(identity) },
    rankField: field(`emotions.${key}.rank`, "Field.rank"),
  }));
}

export function heroineView(actor: Heroine, recovery: Field): object {
  const { system } = actor;
  const field = schemaFields(actor, "MH.Crisis");
  const specialties = itemsOf(actor, "specialty").map(({ name }) => name);
  const standing = system.allegiance === "player" ? [] : [t(`MH.Crisis.Allegiance.${system.allegiance}`)];
  const down = system.hp.value === 0 && t(`MH.Crisis.Board.State.${system.fate === "none" ? "down" : system.fate}`);
  return {
    down,
    subtitle: [...standing, ...specialties].join(" · ") || t("TYPES.Actor.heroine"),
    dark: system.allegiance === "dark",
    cp: sourceOf(actor, "system.cp"),
    experience: sourceOf(actor, "system.experience"),
    attributes: system.attributes,
    actPips: {
      pips: pips(system.actCount, ACTS_PER_SESSION),
      pipsLabel: t("MH.Crisis.ActsUsed", { used: system.actCount, max: ACTS_PER_SESSION }),
    },
    armour: armourView(actor),
    capacity: capacityView(actor),
    shadow: shadowView(actor),
    emotions: emotionViews(actor),
    buildHint: t("MH.Crisis.BuildHint"),
    buildFields: [
      field("level", "Level"),
      field("attributes.physical", "Attribute.physical"),
      field("attributes.magical", "Attribute.magical"),
      field("allegiance", "Field.allegiance", "Allegiance"),
      recovery,
    ],
  };
}
