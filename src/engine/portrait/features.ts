/** Eyes, brows and a mouth, for each mood. */
import type { Look, Mood } from "./look.ts";
import { both, darker, lighter, line, mirrored, moved, oval, shape } from "./svg.ts";

const INK = "#33182e";

/** The upper lid of the eye on the right: the height of its inner corner, two control points' and its outer corner's. */
type Lid = [number, number, number, number];

const LIDS: Record<Look["eyes"], Lid> = {
  wide: [-3, -15, -16, -2],
  keen: [0, -10, -14, -7],
  gentle: [-5, -15, -11, 2],
  sleepy: [-3, -7, -7, -2],
};

const MOOD_LIDS: Partial<Record<Mood, Lid>> = {
  fierce: [1, -6, -12, -9],
  hurt: [-7, -12, -9, 0],
  dark: [-1, -4, -6, -5],
};

const BROWS: Record<Mood, string> = {
  calm: "M13 97Q22 92 33 96",
  joyful: "M13 96Q22 90 33 95",
  fierce: "M10 107Q20 99 34 95",
  dark: "M11 104Q22 101 34 98",
  hurt: "M11 96Q20 101 34 102",
  down: "M12 99Q22 103 33 104",
};

const MOUTHS: Record<Mood, string> = {
  calm: line("M-6 141Q0 146 6 141", "#8a3444", 1.7),
  joyful: shape("M-9 138Q0 140 9 138C8 153-8 153-9 138Z", "#a8304c", "#6b2036") + oval(0, 146.5, 4.5, 2.5, "#ff97a6"),
  fierce:
    shape("M-7 139Q0 137 7 139C10 153-10 153-7 139Z", "#8f2742", "#6b2036") +
    shape("M-6 139.5Q0 138 6 139.5V142H-6Z", "#fff"),
  hurt: shape("M-8 142Q0 138 8 141 10 147 6 147 0 145-6 148-10 147-8 142Z", "#fff", "#6b2036"),
  dark: line("M-5 144Q0 142.5 5 144", "#5a2444", 1.7),
  down: line("M-5 145Q-2 142 0 144T5 144", "#8a3444", 1.7),
};

/** The light falls from one side, so a glint is not mirrored with its eye. */
function openEye([inner, first, second, outer]: Lid, colour: string, side: 1 | -1, glints: boolean): string {
  const lid = `M-11 ${inner}C-7 ${first} 8 ${second} 13 ${outer}`;
  const white = `${lid}C14 6 10 12 1 12S-11 7-11 ${inner}Z`;
  const top = Math.max(-5, (first + second) / 2 + 7);
  const iris =
    oval(0, 0, 8.6, 12, colour, darker(colour, 0.6)) +
    oval(0, 7, 6, 4.5, lighter(colour, glints ? 0.55 : 0.15)) +
    oval(0, -8, 9, 6.5, darker(colour, 0.5)) +
    oval(0, -0.5, glints ? 4 : 1.6, 6, darker(colour, 0.8));
  const light = glints ? oval(-3.5 * side, top, 3.2, 3.4, "#fff") + oval(4 * side, 5.5, 1.5, 1.5, "#fff") : "";
  return (
    `<clipPath id="e${side}">${shape(white, "#fff")}</clipPath>${shape(white, "#fff")}<g clip-path="url(#e${side})">${iris}${light}</g>` +
    line(lid, INK, 3.2) +
    shape(`M9 ${outer - 5}L18 ${outer - 4} 13 ${outer + 3}Z`, INK) +
    line("M-3 12.5Q3 13.5 8 11", INK, 0.9)
  );
}

export function eyesOf({ eyes }: Look, mood: Mood, colour: string): string {
  const placed = (eye: string): string => moved("translate(23 118)", eye);
  if (mood === "joyful") return both(placed(line("M-10 4Q1-11 12 4L15 2", INK, 3)));
  if (mood === "down") return both(placed(line("M-10 3Q1 11 12 3L15 3", INK, 2.6)));
  const open = (side: 1 | -1): string => placed(openEye(MOOD_LIDS[mood] ?? LIDS[eyes], colour, side, mood !== "dark"));
  return mirrored(open(-1)) + (mood === "hurt" ? placed(line("M12-4Q2-2-9 4 3 3 12 7", INK, 3)) : open(1));
}

export const browsOf = (mood: Mood, colour: string): string => both(line(BROWS[mood], colour, 2));

export const mouthOf = (mood: Mood): string => MOUTHS[mood];

export function markOf({ mark }: Look, skin: string, frame: string): string {
  switch (mark) {
    case "freckles":
      return both(line("M20 135h.1M25 137h.1M29 134h.1M33 136h.1", darker(skin, 0.35), 1.7));
    case "plaster":
      return moved(
        "translate(-29 139)rotate(20)",
        shape("M-8-3H8V3H-8Z", "#fff3dc", "#c49a72") + shape("M-2.5-3H2.5V3H-2.5Z", "#ecc9a0"),
      );
    case "glasses":
      return both(oval(23.5, 119, 17, 15.5, "#ffffff22", frame) + line("M0 116Q4 116 6.5 118M40.5 117 46 114", frame));
    case "none":
      return "";
  }
}
