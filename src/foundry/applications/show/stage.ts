/** Plays a step's events over the faces on the open board. Nothing here outlasts about a second, and nothing queues. */
import type { BattleEvent } from "../../../engine/events.ts";
import { clamp } from "../../../engine/util/records.ts";
import { parseElement } from "../../helpers/dom.ts";
import { colourOf } from "../../show/faces.ts";
import { actorAt } from "../../helpers/boundary.ts";
import { t, signed } from "../../helpers/text.ts";
import { seedFrom } from "../../../engine/odds/random.ts";
import { levelNow } from "../../show/settings.ts";

export interface Performance {
  battle: string;
  events: BattleEvent[];
  /** Whom a new move is aimed at, though some have yet to answer. */
  targets: string[];
  soundWords?: string[];
}

/** How long an attack is in the air. */
export const TRAVEL_MS = 320;

/** Longer than any effect's animation. */
const LIFE_MS = 1700;

const SHARDS = 7;

let board: { element: HTMLElement; battle: string } | undefined;

export const setStage = (open: typeof board): void => void (board = open);

interface Spot {
  x: number;
  y: number;
  token: HTMLElement;
}

/** Measured all at once, before anything is added, so that the page is laid out only once. */
function spotsOn(element: HTMLElement): Map<string, Spot> {
  const frame = element.getBoundingClientRect();
  const ground = element.querySelector(".mh-board__ground")?.getBoundingClientRect();
  const spots = [...element.querySelectorAll<HTMLElement>("[data-fighter]")].flatMap((token): [string, Spot][] => {
    const face = token.querySelector("img")?.getBoundingClientRect();
    if (!face?.width || !ground) return [];
    // One who is scrolled out of sight is shown at the edge.
    const y = clamp(face.y + face.height / 2, ground.top, ground.bottom) - frame.y;
    return [[token.dataset.fighter ?? "", { x: face.x + face.width / 2 - frame.x, y, token }]];
  });
  return new Map(spots);
}

class Effects {
  readonly layer = parseElement('<div class="mh-effects" aria-hidden="true"></div>');
  readonly #spots: Map<string, Spot>;
  readonly #calm: boolean;
  readonly #soundWords: string[] | undefined;
  readonly #flown = new Set<string>();

  constructor(element: HTMLElement, calm: boolean, soundWords?: string[]) {
    this.#spots = spotsOn(element);
    this.#calm = calm;
    this.#soundWords = soundWords;
    this.layer.classList.add(calm ? "mh-effects--calm" : "mh-effects--full");
    this.layer.style.setProperty("--mh-travel", `${TRAVEL_MS}ms`);
  }

  #add(kind: string, id: string, text = "", properties: Record<string, string | number | undefined> = {}): void {
    const spot = this.#spots.get(id);
    if (!spot || (this.#calm && !text)) return;
    const effect = Object.assign(document.createElement("span"), {
      className: `mh-effect mh-effect--${kind}`,
      textContent: text,
    });
    Object.assign(effect.style, { left: `${spot.x}px`, top: `${spot.y}px` });
    for (const [name, value] of Object.entries(properties))
      if (value !== undefined) effect.style.setProperty(`--mh-${name}`, String(value));
    this.layer.append(effect);
  }

  #move(id: string, steps: [x: number, y: number][], duration: number, delay = 0): void {
    const frames = [[0, 0], ...steps, [0, 0]].map(([x, y]) => ({ translate: `${x}px ${y}px`, zIndex: 2 }));
    if (!this.#calm) this.#spots.get(id)?.token.animate(frames, { duration, delay, easing: "ease-in-out" });
  }

  #way(from: string, to: string): [x: number, y: number] {
    const [start, end] = [this.#spots.get(from), this.#spots.get(to)];
    return start && end ? [end.x - start.x, end.y - start.y] : [0, 0];
  }

  fly(from: string, to: string, colour = colourOf(actorAt(from))): void {
    const [x, y] = this.#way(from, to);
    const distance = Math.hypot(x, y);
    if (!distance || this.#flown.has(from + to)) return;
    this.#flown.add(from + to);
    this.#add("bolt", from, "", { angle: `${Math.atan2(y, x)}rad`, distance: `${distance}px`, colour });
    this.#move(from, [[(x / distance) * 12, (y / distance) * 12]], TRAVEL_MS);
  }

  #scatter(kind: string, id: string): void {
    for (let place = 0; place < SHARDS; place++)
      this.#add(kind, id, "", { angle: `${place / SHARDS + 0.04}turn`, place });
  }

  play(event: BattleEvent): void {
    const word = (): string => t(`MH.Show.Event.${event.kind}`);
    if (event.kind === "used")
      return this.#add(event.as === "charge" ? "charge" : "glow", event.by, "", {
        colour: colourOf(actorAt(event.by)),
      });
    if (!("target" in event)) return;
    const { target } = event;
    switch (event.kind) {
      case "hit":
        this.fly(event.by, target);
        this.#add(event.part ? "crack" : "burst", target);
        this.#add(event.part ? "number mh-effect--ward" : "number", target, signed(-event.amount));
        if (this.#soundWords)
          this.#add(
            "word",
            target,
            this.#soundWords[Math.abs(event.amount + seedFrom(target)) % this.#soundWords.length],
          );
        return this.#move(
          target,
          [
            [-5, 1],
            [4, -1],
            [-2, 0],
          ],
          260,
          TRAVEL_MS,
        );
      case "healed":
        this.fly(event.by, target, "#7dffb5");
        this.#scatter("mote", target);
        return this.#add("number mh-effect--good", target, signed(event.amount));
      case "blocked":
      case "missed":
        this.fly(event.by, target);
        if (event.kind === "blocked") this.#add("pane", target);
        else this.#move(target, [[0, -14]], 380, TRAVEL_MS / 2);
        return this.#add("note", target, word());
      case "covered": {
        const [x, y] = this.#way(event.by, target);
        this.#move(
          event.by,
          [
            [x + 30, y + 8],
            [x + 30, y + 8],
            [x + 30, y + 8],
          ],
          1000,
        );
        return this.#add("note", target, word());
      }
      case "broke":
        this.#scatter("shard", target);
        return this.#add("note", target, word());
      case "fell":
        return this.#scatter(this.#soundWords ? "star" : "ash", target);
      case "summoned":
      case "phase":
      case "transformed":
        return this.#add("charge", target);
    }
  }
}

export function playOnStage({ battle, events, targets, soundWords }: Performance): void {
  const level = levelNow();
  if (level === "off" || board?.battle !== battle || !board.element.isConnected) return;
  const effects = new Effects(board.element, level === "calm", soundWords);
  for (const event of events) effects.play(event);
  const use = events.find((each) => each.kind === "used");
  if (use) for (const target of targets) effects.fly(use.by, target);
  if (!effects.layer.childElementCount) return;
  board.element.append(effects.layer);
  setTimeout(() => effects.layer.remove(), LIFE_MS);
}
