/** A band across the screen for a great moment. It takes no clicks, and styles/core/_cut-ins.scss moves it. */
import { levelNow } from "../../show/settings.ts";
import { playSound } from "../../show/play-sound.ts";
import { SPARKLE } from "../../../engine/portrait/emblems.ts";
import { parseElement } from "../../helpers/dom.ts";
import { renderTemplate } from "../../helpers/system.ts";

export interface Face {
  img: string;
  /** A picture with a ground of its own. */
  framed: boolean;
}

export interface CutIn {
  kind:
    | "transformation"
    | "act"
    | "comeback"
    | "darkness"
    | "boss"
    | "phase"
    | "beam"
    | "title"
    | "victory"
    | "doomsday"
    | "finisher"
    | "return";
  game: string;
  caption: string;
  title: string;
  line?: string;
  colour?: string;
  /** The path of the shapes that fly past. */
  emblem?: string;
  /** The face that she changes from. */
  before?: Face;
  faces: Face[];
  /** The angles of a clock's hands, before and after. */
  hands?: { hour: number[]; minute: number[] };
}

const USUAL_MS = 1500;
const LONGER_MS: Partial<Record<CutIn["kind"], number>> = {
  transformation: 2400,
  title: 2600,
  darkness: 2000,
  finisher: 2200,
  return: 2400,
  victory: 2000,
};

const MOTES = 14;
const LONG_TITLE = 22;

/** One may wait, and a newer takes its place. So the show is never more than one cut-in behind the table. */
let waiting: CutIn | undefined;
let playing = false;

/** Scattered by a fixed pattern, so that a cut-in looks the same on every seat. */
const motes = Array.from({ length: MOTES }, (_, index) => ({
  x: (index * 37 + 11) % 100,
  y: (index * 53 + 17) % 100,
  size: 0.5 + ((index * 7) % 5) / 4,
  delay: (index % 7) / 20,
}));

async function show(cutIn: CutIn): Promise<void> {
  const [level, ms] = [levelNow(), LONGER_MS[cutIn.kind] ?? USUAL_MS];
  playSound(cutIn.kind === "phase" ? "boss" : cutIn.kind === "return" ? "comeback" : cutIn.kind);
  if (level === "off") return;
  const view = {
    ...cutIn,
    ms,
    motes,
    emblem: cutIn.emblem ?? SPARKLE,
    calm: level === "calm",
    long: cutIn.title.length > LONG_TITLE,
  };
  const element = parseElement(await renderTemplate("core/cut-in", view));
  document.body.append(element);
  await new Promise((resolve) => setTimeout(resolve, ms));
  element.remove();
}

export function playCutIn(cutIn: CutIn): void {
  if (playing) return void (waiting = cutIn);
  playing = true;
  void show(cutIn).finally(() => {
    const next = waiting;
    [playing, waiting] = [false, undefined];
    if (next) playCutIn(next);
  });
}
