import { looseFields } from "../../../engine/util/loose.ts";
import { plainName } from "../../../engine/util/typed-input.ts";
import { joined } from "../../../foundry/applications/buttons.ts";
import type { GameActions } from "../../../foundry/games/definition.ts";
import { sourceOf } from "../../../foundry/helpers/boundary.ts";
import { listed, t } from "../../../foundry/helpers/text.ts";
import { asCharacter, isCharacter } from "../data/actors.ts";
import { isHeroine } from "../data/heroine.ts";
import { itemsOf } from "../data/items.ts";
import { isTrap, type TrapActor } from "../data/trap.ts";
import { ACTS_PER_SESSION, STATS, TRACKS } from "../rules/vocabulary.ts";
import { effectText } from "./item-facts.ts";

export const statName: GameActions["statName"] = (actor, typed) => {
  const stat = STATS.find((each) => each === plainName(typed));
  return stat && isCharacter(actor) ? t(`MH.Crisis.Stat.${stat}`) : undefined;
};

const figure = (key: string, value: number | string): { label: string; value: string } => ({
  label: t(`MH.Crisis.${key}`),
  value: String(value),
});

function trapSummary({
  system: { kind, cue, target, effects, dp, master },
}: TrapActor): ReturnType<GameActions["summary"]> {
  const does = [t(`MH.Crisis.Target.${target}`), ...Object.values(effects).map((effect) => effectText(effect))];
  return {
    subtitle: t(`MH.Crisis.TrapKind.${kind}`),
    figures: kind === "continuous" ? [figure("Trap.Dp", `${dp.value ?? dp.max} / ${dp.max}`)] : [],
    notes: [
      cue && `${t("MH.Crisis.Trap.Cue")} ${cue}`,
      joined(...does),
      t(`MH.Crisis.Trap.Rule.${kind}`),
      master.name && `${t("MH.Crisis.Trap.SetBy")} ${master.name}`,
    ].filter(Boolean),
  };
}

export const summary: GameActions["summary"] = (actor) => {
  if (isTrap(actor)) return trapSummary(actor);
  const { numbers, build, hp, mp } = asCharacter(actor).system;
  const figures = [
    ...STATS.map((stat) => figure(`Stat.${stat}`, numbers.stats[stat].total)),
    figure("Pools.hp", `${hp.value} / ${hp.max}`),
    figure("Pools.mp", `${mp.value} / ${mp.max}`),
    figure("IvName", numbers.iv.total),
  ];
  const subtitle = t("MH.Crisis.LevelOf", { level: build.level });
  if (!isHeroine(actor)) return { subtitle, figures };
  const { parts, cp, sp, totalSp, emotions, attributes, experience, actCount, actsUsed } = actor.system;
  const used = itemsOf(actor, "crisisAct").flatMap(({ id, name }) => (actsUsed[id ?? ""] ? name : []));
  return {
    subtitle,
    figures: [
      ...figures,
      figure("Cp", cp.value),
      figure("CpEarned", cp.earned),
      figure("ActsLabel", `${actCount} / ${ACTS_PER_SESSION}`),
      figure("Bonus.directValue", numbers.directValue.total),
      ...parts.map(({ part, ap, max }) => figure(`Part.${part}`, `${ap} / ${max}`)),
      figure("Experience", experience),
      ...TRACKS.map((track) => ({
        label: t("MH.Crisis.SpOf", { track: t(`MH.Crisis.Track.${track}`) }),
        value: String(sp[track]),
      })),
      { label: t("MH.Crisis.SpOf", { track: t("MH.Crisis.TotalSp") }), value: String(totalSp) },
      figure("Attribute.physical", attributes.physical),
      figure("Attribute.magical", attributes.magical),
    ],
    notes: [
      ...Object.values(emotions).map(({ kind, name, rank }) =>
        t("MH.Board.Named", { name: `${t(`MH.Crisis.Emotion.${kind}`)} ${rank}`, text: name }),
      ),
      ...(used.length ? [t("MH.Board.Named", { name: t("MH.Crisis.ActsLabel"), text: listed(used) })] : []),
    ],
  };
};

export const isTextOnly = (item: Item.Implementation): boolean =>
  item.type === "spell" && !Object.keys(looseFields(sourceOf(item, "system.effects"))).length;
