/** A heroine's career, as her sheet and her card show it. */
import { counted, t } from "../../../../foundry/helpers/text.ts";
import { noteText } from "../../actions/career/common.ts";
import type { Heroine } from "../../data/heroine.ts";
import { hasCareer, isBlank, progressOf, storedNumber } from "../../data/read-career.ts";
import { costOfLevel } from "../../rules/career/advance.ts";
import { isDue } from "../../rules/career/growth.ts";
import { review } from "../../rules/career/review.ts";
import { HP_PER_LEVEL } from "../../rules/numbers.ts";
import { word } from "./parts.ts";

interface LevelView {
  level: number;
  title: string;
  gains: string[];
  latest: boolean;
}

export function levelViews(actor: Heroine): LevelView[] {
  const now = storedNumber(actor, "level");
  const bonus = (value: number, to: string): string => t("MH.Crisis.Fact.bonus", { value: `+${value}`, to: t(to) });
  return actor.system.levels
    .filter(({ level }) => level <= now)
    .map(({ level, stats, attribute, items }) => ({
      level,
      title: t("MH.Crisis.LevelOf", { level }),
      gains: [
        ...stats.map((stat) => bonus(1, `MH.Crisis.Stat.${stat}`)),
        bonus(HP_PER_LEVEL, "MH.Crisis.Pools.hp"),
        bonus(1, `MH.Crisis.Attribute.${attribute}`),
        ...items.map(({ name }) => name),
      ],
      latest: level === now,
    }));
}

function invitation(actor: Heroine): string | null {
  if (!hasCareer(actor)) return null;
  if (actor.system.openSession) return "session";
  if (isBlank(actor)) return "build";
  return isDue(progressOf(actor)) ? "level" : null;
}

export function careerView(actor: Heroine): object {
  const { profile } = progressOf(actor);
  const invited = invitation(actor);
  // The sheet warns of her load by itself, and a GM makes a dark heroine as she likes.
  const isChecked = actor.system.allegiance !== "dark" && invited !== "build";
  const notes = isChecked ? review(profile).filter(({ step }) => step !== "equipment") : [];
  return {
    invitation: invited && {
      action: invited === "build" ? "openBuilder" : "openGrowth",
      text: word(`Invite.${invited}.text`),
      label: word(`Invite.${invited}.label`),
    },
    notes: notes.length ? { title: counted("MH.Crisis.Career.Notes", notes.length), texts: notes.map(noteText) } : null,
    levels: levelViews(actor),
    canLevel: invited === "level",
    canTakeBack: hasCareer(actor),
    nextLevel: word("NextLevel", { level: profile.level + 1, cost: costOfLevel(profile.level + 1) }),
  };
}
