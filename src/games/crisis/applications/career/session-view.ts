import { actorAt } from "../../../../foundry/helpers/boundary.ts";
import { confirm, t } from "../../../../foundry/helpers/text.ts";
import { career } from "../../actions/career/commands.ts";
import { type Heroine, isHeroine } from "../../data/heroine.ts";
import { progressOf } from "../../data/read-career.ts";
import { advanceOf, sealedTracks } from "../../rules/career/growth.ts";
import { levelViews } from "./career-view.ts";
import { openGrowth } from "./open.ts";
import { word } from "./parts.ts";

type Ending = Record<"actor" | "name" | "session", string>;

function waitingView(actor: Heroine): object {
  const progress = progressOf(actor);
  const { level, levels } = advanceOf(progress);
  return {
    chips: [
      word("Earned", { earned: progress.session?.earned ?? 0 }),
      ...(levels.length ? [word("Reaches", { level })] : []),
      ...sealedTracks(progress).map((track) => t("MH.Crisis.Fact.sealOf", { track: t(`MH.Crisis.Track.${track}`) })),
      word("OneRank"),
    ],
    canOpen: actor.isOwner,
    undo: game.user.isGM && { action: "withdraw", label: word("Withdraw") },
  };
}

function doneView(actor: Heroine): object {
  const { lastSession: last, emotions, openSession } = actor.system;
  const emotion = emotions[last.emotion];
  return {
    chips: [
      word("Earned", { earned: last.earned }),
      ...(emotion ? [word("Felt", { kind: t(`MH.Crisis.Emotion.${emotion.kind}`), name: emotion.name })] : []),
      ...last.added.map(({ name }) => name),
    ],
    levels: levelViews(actor).filter(({ level }) => level > last.level),
    note: word("SessionDone"),
    undo: actor.isOwner && !openSession && { action: "reopen", label: t("MH.Wizard.Undo") },
  };
}

export function endingView({ actor: uuid, name, session }: Ending): object {
  const actor = actorAt(uuid);
  if (!isHeroine(actor)) return { note: t("MH.Refusal.Gone", { name }) };
  if (actor.system.openSession === session) return waitingView(actor);
  return actor.system.lastSession.id === session ? doneView(actor) : { note: word("SessionPast") };
}

export async function answerEnding({ actor, name, session }: Ending, action: string): Promise<unknown> {
  if (action === "open") return openGrowth(actorAt(actor));
  if (action === "withdraw") return career("withdrawEnding", { actor, session });
  return (
    (await confirm("MH.Wizard.Undo", word("ReopenQuestion", { name }))) && career("reopenSession", { actor, session })
  );
}
