/** Hair in two layers, behind the face and over it, and what she wears in it. */
import { EMBLEMS } from "./emblems.ts";
import type { Look } from "./look.ts";
import { around, both, darker, lighter, line, moved, oval, shape } from "./svg.ts";

export interface HairColours {
  base: string;
  shade: string;
  edge: string;
  /** Of ribbons and ties. */
  tie: string;
}

const NAPE = "M-52 90C-56 120-48 142-36 150L-30 142-22 152H22L30 142 36 150C48 142 56 120 52 90Z";

const BEHIND: Record<Look["hair"], (colours: HairColours) => string> = {
  short: ({ shade, edge }) =>
    shape(
      "M-54 84C-58 104-60 116-68 126Q-58 127-53 122C-53 134-55 140-59 147Q-46 146-40 139L-34 153-22 144H22L34 153 40 139Q46 146 59 147C55 140 53 134 53 122Q58 127 68 126C60 116 58 104 54 84Z",
      shade,
      edge,
    ),
  bob: ({ shade, edge }) =>
    shape(
      "M-55 80C-68 112-70 150-44 164L-42 158Q-34 166-20 164H20Q34 166 42 158L44 164C70 150 68 112 55 80Z",
      shade,
      edge,
    ) + both(line("M57 112Q61 140 49 155", edge, 0.9)),
  long: ({ shade, edge }) =>
    shape("M-55 80C-66 120-62 160-80 204H80C62 160 66 120 55 80Z", shade, edge) +
    both(line("M55 124Q54 166 66 200M44 156Q44 180 51 200", edge, 0.9)),
  twinTails: ({ base, shade, edge, tie }) =>
    shape(NAPE, shade, edge) +
    both(
      shape(
        "M42 50C58 22 92 36 93 82 94 120 80 146 93 180Q80 174 76 162C74 178 76 188 80 198 54 178 56 140 60 112 62 90 58 70 42 50Z",
        base,
        edge,
      ) +
        shape("M52 64C68 76 72 98 69 126 67 150 68 172 78 194 56 176 57 140 61 112 63 92 60 76 52 64Z", shade) +
        line("M66 46C84 58 84 96 77 136", edge, 0.9) +
        moved("translate(48 51)rotate(48)", oval(0, 0, 11, 6, tie, darker(tie, 0.5))),
    ),
  ponytail: ({ base, shade, edge, tie }) =>
    shape(NAPE, shade, edge) +
    shape(
      "M22 38C30 4 82 6 90 60 96 100 78 128 92 164Q78 158 74 146C72 160 73 170 78 182 50 160 56 120 58 92Z",
      base,
      edge,
    ) +
    shape("M42 44C70 56 72 92 67 124 65 146 67 164 76 178 52 158 57 120 58 92Z", shade) +
    line("M48 26C80 34 84 80 76 120", edge, 0.9) +
    moved("translate(34 39)rotate(32)", oval(0, 0, 13, 7, tie, darker(tie, 0.5))),
  buns: ({ base, shade, edge, tie }) =>
    shape(NAPE, shade, edge) +
    both(
      oval(51, 42, 23, 23, base, edge) +
        line("M40 27Q60 22 66 44M48 35Q60 36 59 52", edge, 0.9) +
        moved("translate(42 52)rotate(42)", oval(0, 0, 21, 6, tie, darker(tie, 0.5))),
    ),
  braids: ({ base, shade, edge, tie }) =>
    shape(NAPE, shade, edge) +
    both(
      shape("M60 182Q50 194 56 204H74Q76 192 66 182Z", base, edge) +
        [170, 156, 142, 128]
          .map((y) =>
            moved(
              `translate(${20 + y / 4} ${y})`,
              shape("M0-12C14-12 14 4 1 12-14 6-14-12 0-12Z", base, edge) + line("M-9-4Q-2 0 1 11", edge, 0.9),
            ),
          )
          .join("") +
        oval(63, 182, 8, 4, tie, darker(tie, 0.5)),
    ),
  curls: ({ shade, edge }) =>
    shape(
      "M-30 160A18 18 0 0 1-60 146 19 19 0 0 1-74 114 20 20 0 0 1-74 78 21 21 0 0 1-56 42 22 22 0 0 1-20 24 26 26 0 0 1 20 24 22 22 0 0 1 56 42 21 21 0 0 1 74 78 20 20 0 0 1 74 114 19 19 0 0 1 60 146 18 18 0 0 1 30 160Z",
      shade,
      edge,
    ) + both(line("M64 88Q74 94 67 104M58 122Q66 130 56 137M56 54Q68 56 66 68", edge, 0.9)),
  ringlets: ({ base, shade, edge }) =>
    shape("M-54 80C-62 120-58 150-50 176H50C58 150 62 120 54 80Z", shade, edge) +
    both(
      [3, 2, 1, 0]
        .map((turn) =>
          moved(
            `translate(${63 + turn} ${108 + turn * 22})rotate(-14)scale(${1 - turn / 7})`,
            shape("M-17-15Q2-22 17-12 22 2 16 14 0 20-16 12-21 0-17-15Z", base, edge) +
              shape("M-16 5Q2 12 17 6L15 13Q0 18-15 11Z", shade),
          ),
        )
        .join(""),
    ),
};

/** From her left temple to her right. */
export const FRINGES: Record<Look["fringe"], string> = {
  tufts: "Q-38 92-33 80-32 94-24 102-23 88-15 74-13 94 1 108 0 90 7 74 13 92 25 101 24 90 27 78 37 88 41 104",
  straight: "L-38 90-36 98Q-28 96-19 96L-17 84-14 96H11L14 82 17 96Q28 96 36 98L38 90 41 104",
  swept: "Q-36 84-24 66-22 88-6 102-8 92-6 84 4 100 22 104 16 98 14 90 26 102 41 104",
  parted: "Q-34 100-30 90L-28 98Q-8 86-1 62 6 86 26 98L28 90Q34 100 41 104",
};

export const hairBehind = (style: Look["hair"], colours: HairColours): string => BEHIND[style](colours);

export function hairOver({ fringe }: Look, style: Look["hair"], { base, edge }: HairColours): string {
  const tip = style === "short" || style === "curls" ? 126 : 148;

  const cowlick = fringe === "tufts" ? shape("M-3 33C-6 18 6 8 20 13 9 15 4 22 4 33Z", base, edge) : "";
  return (
    cowlick +
    shape(
      `M41 104Q46 120 41 ${tip}C54 ${tip - 14} 58 104 57 86 56 48 32 31 0 31S-56 48-57 86C-58 104-54 ${tip - 14}-41 ${tip}Q-46 120-41 104${FRINGES[fringe]}Z`,
      base,
      edge,
    ) +
    shape(
      "M-44 66Q-28 48 0 48T44 66L37 63 36 69 28 59 24 65 17 56 11 62 6 55H-6L-11 62-17 56-24 65-28 59-36 69-37 63Z",
      lighter(base, 0.42),
    ) +
    both(line("M44 76Q51 96 48 116", darker(base, 0.28), 0.9))
  );
}

const GOLD = "#ffdf7e";
const GOLD_EDGE = "#a8681c";

export function ornamentOf({ ornament, emblem }: Look, { base, edge, tie }: HairColours): string {
  const tieEdge = darker(tie, 0.55);
  switch (ornament) {
    case "tiara":
      return (
        shape("M-33 49-31 33-21 40-15 26-8 34 0 14 8 34 15 26 21 40 31 33 33 49Q0 36-33 49Z", GOLD, GOLD_EDGE) +
        moved("translate(0 35)scale(.7)", shape(EMBLEMS[emblem], tie, tieEdge))
      );
    case "bow":
      return moved(
        "translate(-34 43)rotate(-30)",
        both(
          shape("M2 0C10-18 28-20 30-10Q27 0 30 10C24 18 10 12 2 0Z", tie, tieEdge) +
            line("M6-1 17-6M6 2 16 5", tieEdge, 1),
        ) + oval(0, 0, 6, 7, GOLD, GOLD_EDGE),
      );
    case "flower":
      return moved(
        "translate(-42 58)",
        shape("M0 0Q-22 4-22 24-4 22 0 0ZM0 0Q4-24 24-24 22-6 0 0Z", "#63b862", "#24603a") +
          around(5, shape("M0 0C-14-10-7-20 0-17 7-20 14-10 0 0Z", lighter(tie, 0.6), tieEdge)) +
          oval(0, 0, 4.5, 4.5, GOLD, GOLD_EDGE),
      );
    case "wings":
      return both(
        moved(
          "translate(50 76)",
          shape("M0 4C0-18 14-32 34-38Q34-24 25-18L32-18Q29-7 19-4L24-2Q16 8 0 4Z", "#ffffff", tieEdge) +
            oval(1, 1, 6, 6, tie, GOLD),
        ),
      );
    case "ears":
      return both(
        shape("M17 37Q32 14 55 8 62 34 52 62 38 44 17 37Z", base, edge) +
          shape("M29 36Q38 22 50 18 53 34 49 49L44 40 41 43 38 36Z", "#ffc4d2"),
      );
    case "none":
      return "";
  }
}
