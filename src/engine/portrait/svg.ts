/** Small pieces of SVG. A face is drawn on a square of 200, with x = 0 down its middle. */

/** `share` of the way from one colour to the other. */
export function mix(from: string, to: string, share: number): string {
  const channel = (colour: string, at: number): number => parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share));
  return `#${mixed.map((each) => each.toString(16).padStart(2, "0")).join("")}`;
}

export const lighter = (colour: string, share: number): string => mix(colour, "#ffffff", share);

/** Toward plum, since black makes a shadow look dirty. */
export const darker = (colour: string, share: number): string => mix(colour, "#2a0f3a", share);

export const shape = (d: string, fill: string, stroke?: string): string =>
  `<path d="${d}" fill="${fill}"${stroke ? ` stroke="${stroke}"` : ""}/>`;

export const line = (d: string, stroke: string, width = 1.5): string =>
  `<path d="${d}" fill="none" stroke="${stroke}" stroke-width="${width}"/>`;

export const oval = (x: number, y: number, rx: number, ry: number, fill: string, stroke?: string): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"${stroke ? ` stroke="${stroke}"` : ""}/>`;

export const moved = (transform: string, inside: string): string => `<g transform="${transform}">${inside}</g>`;

export const mirrored = (inside: string): string => moved("scale(-1 1)", inside);

export const both = (right: string): string => right + mirrored(right);

export const around = (count: number, inside: string): string =>
  Array.from({ length: count }, (_, index) => moved(`rotate(${(360 * index) / count})`, inside)).join("");
