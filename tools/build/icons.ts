/** Sets glyphs from game-icons.net on our own grounds. Only those that are named get into the build. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parse } from "yaml";
import { COLOURS, LOOK_PARTS } from "../../src/engine/portrait/look.ts";
import { darker, lighter, mix } from "../../src/engine/portrait/svg.ts";
import { isOneOf } from "../../src/engine/util/records.ts";
import { writeText } from "./files.ts";

const { icons } = JSON.parse(
  readFileSync(createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json"), "utf8"),
) as { icons: Record<string, { body: string } | undefined> };

/** The ground's centre, its edge, the glyph, and whether it is printed in dots like a comic. */
const PALETTES: Record<string, [string, string, string, boolean?] | undefined> = {
  gold: ["#4a3fa0", "#15113a", "#f7dc95"],
  amber: ["#b56c1a", "#40200a", "#fff1c9"],
  rose: ["#bb356c", "#450f2e", "#ffe6ef"],
  azure: ["#2f72c4", "#0f2350", "#e2f3ff"],
  jade: ["#21906f", "#0a332e", "#e0fff1"],
  violet: ["#7d4cc9", "#28134f", "#f2e8ff"],
  steel: ["#647199", "#1f2438", "#f1f5ff"],
  summer: ["#3f9a4a", "#0f3d26", "#fff3b8"],
  meadow: ["#6f8f68", "#26392c", "#f3fbe9"],
  frost: ["#5aa3d4", "#12304f", "#f2fbff"],
  pop: ["#ff8fbd", "#f0488a", "#191420", true],
  zap: ["#fff29a", "#ffc928", "#191420", true],
  sky: ["#b5e8ff", "#4cb6f0", "#191420", true],
  slime: ["#d3f7a0", "#7fcf4e", "#191420", true],
  shadow: ["#5b2260", "#12081b", "#f0b8dc"],
};

const STARS = [
  [58, 70, 5],
  [448, 48, 4],
  [474, 150, 3],
  [34, 330, 3],
  [466, 440, 5],
  [84, 468, 4],
]
  .map(([x, y, radius]) => `<circle cx="${x}" cy="${y}" r="${radius}"/>`)
  .join("");

const HALFTONE =
  '<pattern id="d" width="36" height="36" patternUnits="userSpaceOnUse" patternTransform="rotate(30)"><circle cx="18" cy="18" r="7" fill="#fff"/></pattern><path fill="url(#d)" d="M0 0h512v512H0z"/>';

/** The points of a ring of spikes, whose lengths go round in a pattern. */
function spikes(count: number, inner: number, outer: number): string {
  const points = Array.from({ length: count * 2 }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / count, index % 2 ? inner : outer - ((index * 7) % 3) * 28];
    return `${Math.round(256 + radius * Math.sin(angle))},${Math.round(256 - radius * Math.cos(angle))}`;
  });
  return points.join(" ");
}

/** A foe's emblem, in a colour of its own: it glows out of the dark, stands in ice, or bursts from a comic's page. */
function foeEmblem(glyph: string, ground: string, colour: string): string {
  const placed = (ink: string, shift = 0): string =>
    `<g color="${ink}" transform="translate(${82 + shift} ${82 + shift}) scale(.68)">${glyph}</g>`;
  const radial = (centre: string, edge: string): string =>
    `<radialGradient id="g" r=".7"><stop stop-color="${centre}"/><stop offset="1" stop-color="${edge}"/></radialGradient><path fill="url(#g)" d="M0 0h512v512H0z"/>`;
  const burst = (count: number, inner: number, outer: number, paint: string): string =>
    `<polygon points="${spikes(count, inner, outer)}" ${paint}/>`;
  if (ground === "comic")
    return `${radial(lighter(colour, 0.2), colour)}<g opacity=".4">${HALFTONE}</g>${burst(13, 200, 290, 'fill="#fff6d8" stroke="#191420" stroke-width="10"')}${placed(colour, 9)}${placed("#191420")}`;
  if (ground === "frost")
    return `${radial(mix(colour, "#1c4a78", 0.35), "#0b1d38")}${burst(6, 150, 350, 'fill="#dff4ff" opacity=".2"')}${burst(12, 200, 280, 'fill="none" stroke="#dff4ff" stroke-width="4" opacity=".5"')}${placed("#0b1d38", 8)}${placed(lighter(colour, 0.8))}`;
  if (ground !== "shadow") throw new Error(`a foe's ground is shadow, frost or comic, not "${ground}"`);
  return `${radial(colour, darker(colour, 0.75))}${burst(16, 196, 280, `fill="#150920" stroke="${lighter(colour, 0.2)}" stroke-width="6"`)}${placed(darker(colour, 0.45), 9)}${placed(lighter(colour, 0.4))}`;
}

/** `icon` is a glyph's name and a palette's, or for a foe a ground's and a colour's. Without a palette the glyph stands alone, for use as a mask. */
export function drawIcon(icon: string): string {
  const [name = "", paletteName, colour] = icon.trim().toLowerCase().split(/\s+/);
  const glyph = Object.hasOwn(icons, name) ? icons[name]?.body : undefined;
  if (!glyph) throw new Error(`game-icons.net has no icon "${name}"`);
  // Foundry's canvas needs a width and a height to draw an SVG as a token.
  const svg = (inside: string): string =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${inside}</svg>`;
  if (!paletteName) return svg(glyph);
  if (colour) {
    if (!isOneOf(LOOK_PARTS.colour, colour))
      throw new Error(`there is no colour "${colour}" (${LOOK_PARTS.colour.join(", ")})`);
    return svg(foeEmblem(glyph, paletteName, COLOURS[colour]));
  }
  const palette = PALETTES[paletteName];
  if (!palette) throw new Error(`there is no palette "${paletteName}" (${Object.keys(PALETTES).join(", ")})`);
  const [centre, edge, ink, dotted] = palette;
  return svg(
    `<radialGradient id="g" cy=".4" r=".75"><stop stop-color="${centre}"/><stop offset="1" stop-color="${edge}"/></radialGradient>` +
      `<path fill="url(#g)" d="M0 0h512v512H0z"/><g fill="${ink}" opacity=".6">${dotted ? HALFTONE : STARS}</g>` +
      `<g color="${ink}" transform="translate(66 66) scale(.742)">${glyph}</g>`,
  );
}

/** `list` is the text of styles/icons.yml. */
export async function writeFixedIcons(list: string, system: string): Promise<void> {
  for (const [path, icon] of Object.entries(parse(list) as Record<string, string>))
    await writeText(join(system, "icons", `${path}.svg`), drawIcon(icon));
}
