/** Which events earn a cut-in, and what it says. */
import { type BattleEvent, namedIn } from "../../../engine/events.ts";
import type { Words } from "../../../engine/util/refusal.ts";
import { t } from "../../helpers/text.ts";
import type { Pose } from "../../../engine/portrait/draw.ts";
import type { Face, CutIn } from "./cut-in.ts";
import { drawnFace, shapeOf, lookOf, colourOf } from "../../show/faces.ts";
import { isEveryday } from "../../data/shapes.ts";
import type { Mood } from "../../../engine/portrait/look.ts";
import { gameOfType } from "../../games/registry.ts";
import { EMBLEMS } from "../../../engine/portrait/emblems.ts";
import type { StoredCard } from "../../battle/card.ts";
import { actorAt } from "../../helpers/boundary.ts";
import type { Sound } from "../../show/sounds.ts";

const MAX_FACES = 6;

const say = (key: string, words: Words = {}): string => t(`MH.Show.${key}`, words);

function faceOf(actor: Actor.Implementation, pose: Pose): Face {
  const drawn = drawnFace(actor, { ...pose, ground: "none" });
  return { img: drawn ?? shapeOf(actor, pose.everyday ?? isEveryday(actor)).img, framed: !drawn };
}

function about(actor: Actor.Implementation, kind: CutIn["kind"], mood: Mood): CutIn {
  const look = lookOf(actor);
  const name = actor.token?.name || actor.name;
  return {
    kind,
    game: gameOfType(actor.type)?.id ?? "",
    caption: say(`Caption.${kind}`, { name }),
    title: name,
    colour: colourOf(actor),
    emblem: look && EMBLEMS[look.emblem],
    faces: [faceOf(actor, { mood })],
  };
}

export const bossCutIn = (actor: Actor.Implementation): CutIn => about(actor, "boss", "fierce");

export const victoryCutIn = (id: string, party: Actor.Implementation[]): CutIn => ({
  kind: "victory",
  game: id,
  caption: say("Caption.victory"),
  title: say("Victory"),
  faces: party.slice(0, MAX_FACES).map((actor) => faceOf(actor, { mood: "joyful" })),
});

function transformation(actor: Actor.Implementation, { words }: StoredCard): CutIn {
  return {
    ...about(actor, "transformation", "calm"),
    caption: words?.title || say("Caption.transformation"),
    title: shapeOf(actor, false).name,
    line: words?.call,
    before: faceOf(actor, { everyday: true }),
    faces: [faceOf(actor, { everyday: false, mood: "joyful" })],
  };
}

/** Everyone who has paid toward it stands beside her. */
function finisherCutIn(leader: Actor.Implementation, { history }: StoredCard): CutIn {
  const givers = history.flatMap(({ who, key }) => (key === "cp" && actorAt(who)) || []);
  const faces = [...new Set([leader, ...givers])].slice(0, MAX_FACES).map((each) => faceOf(each, { mood: "fierce" }));
  return { ...about(leader, "finisher", "fierce"), title: say("Finisher"), faces };
}

/** `pictureOf` gives what a fighter looks like now, which a phase may have changed. */
export function cutInFor(
  event: BattleEvent,
  card: StoredCard,
  pictureOf: (id: string) => string | undefined,
): CutIn | undefined {
  const actor = actorAt(namedIn(event)[0] ?? "");
  if (!actor) return undefined;
  switch (event.kind) {
    case "used":
      if (!event.as || event.as === "charge") return undefined;
      if (event.as === "finisher") return finisherCutIn(actor, card);
      return {
        ...about(actor, event.as, event.as === "act" ? "hurt" : "fierce"),
        title: event.name,
        line: card.words?.call,
      };
    case "transformed":
      if (event.to === "heroine") return transformation(actor, card);
      if (event.to === "light") return { ...about(actor, "return", "joyful"), before: faceOf(actor, { mood: "dark" }) };
      return event.to === "dark" ? { ...about(actor, "darkness", "dark"), caption: say("Caption.turned") } : undefined;
    case "despaired":
      return { ...about(actor, "darkness", "dark"), before: faceOf(actor, { mood: "joyful" }) };
    case "phase": {
      const usual = about(actor, "phase", "fierce");
      const move = card.events.find((each) => each.kind === "used" && each.by === event.target);
      const faces = [{ img: pictureOf(event.target) ?? "", framed: true }];
      return {
        ...usual,
        faces: lookOf(actor) ? usual.faces : faces,
        line: move?.kind === "used" && card.record.by === event.target ? move.name : "",
      };
    }
    default:
      return undefined;
  }
}

export function soundFor(event: BattleEvent, comic: boolean): Sound | undefined {
  if (event.kind === "hit") return comic ? "bonk" : event.part ? "crack" : "hit";
  const sounds: Partial<Record<BattleEvent["kind"], Sound>> = {
    blocked: "block",
    covered: "block",
    missed: "miss",
    healed: "heal",
    broke: "shatter",
    fell: "fall",
  };
  return sounds[event.kind];
}
