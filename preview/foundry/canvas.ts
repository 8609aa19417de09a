/** What this tab sees of the scenes: which one it views, and the tokens that it has selected and targeted. */
import { CONFIG } from "./config.ts";
import type { Actor } from "./documents/actor.ts";
import type { Scene, TokenDocument } from "./documents/scene.ts";
import type { User } from "./documents/user.ts";
import { Hooks } from "./hooks.ts";
import { session, worldCollection } from "./session.ts";
import { strict, strictClass } from "./strict.ts";

export const DEFAULT_LEVEL = "defaultLevel0000";

export const targets = new Set<Token>();
const controlled = new Set<Token>();
const placeables = new WeakMap<TokenDocument, Token>();
let viewed: Scene | null = null;

const user = (): User => worldCollection<User>("User").get(session.userId) as User;

export class Token {
  readonly document: TokenDocument;

  constructor(document: TokenDocument) {
    this.document = document;
  }

  get id(): string {
    return this.document.id;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targets.has(this) === targeted) return;
    targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", user(), this, targeted);
  }

  control({ releaseOthers = true } = {}): void {
    if (releaseOthers) for (const other of controlled) other.release();
    if (!user().isGM && !this.actor?.isOwner) return;
    controlled.add(this);
    Hooks.callAll("controlToken", this, true);
  }

  release(): void {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
  }

  /** The map draws the bar as full as this says. */
  _drawBar(_index: number, bar: { fill: number }, { value, max }: { value: number; max: number }): boolean {
    bar.fill = Math.min(Math.max(value, 0), max) / max;
    return true;
  }
}
strictClass(Token);

/** Only a token of the viewed scene is drawn. */
export function placeableOf(document: TokenDocument): Token | null {
  if (!viewed || viewed.tokens.get(document.id) !== document) return null;
  if (!placeables.has(document)) placeables.set(document, new CONFIG.Token.objectClass(document));
  return placeables.get(document) ?? null;
}

const layer = strict("canvas.tokens", {
  get placeables(): Token[] {
    return viewed?.tokens.contents.flatMap((each) => placeableOf(each) ?? []) ?? [];
  },
  get controlled(): Token[] {
    return [...controlled];
  },
  get: (id: string): Token | undefined => layer.placeables.find((each) => each.id === id),
});

/** With no scene, and with the canvas switched off, it has no layers. */
export const canvas = strict("canvas", {
  get ready(): boolean {
    return viewed !== null;
  },
  get scene(): Scene | null {
    return viewed;
  },
  get level(): { id: string } | null {
    return viewed && strict("Level", { id: DEFAULT_LEVEL });
  },
  get tokens(): typeof layer | undefined {
    return viewed ? layer : undefined;
  },
});

/** Lets go of tokens that are no longer drawn. */
export function forgetUndrawn(): void {
  for (const token of controlled) if (!placeableOf(token.document)) token.release();
  for (const token of targets) if (!placeableOf(token.document)) token.setTarget(false, { releaseOthers: false });
}

export function draw(scene: Scene | null): void {
  if (scene === viewed) return;
  viewed = scene;
  forgetUndrawn();
  Hooks.callAll("canvasReady", canvas);
}

/** The selected token speaks, or else the user's own character. */
export const speakingActor = (): Actor | null => [...controlled][0]?.actor ?? user().character;
