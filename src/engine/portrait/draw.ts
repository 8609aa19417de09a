/** Draws a face, with a high collar and nothing below it. The build draws the ready characters with the same code. */
import { EMBLEMS, SPARKLE } from "./emblems.ts";
import { browsOf, eyesOf, markOf, mouthOf } from "./features.ts";
import { FRINGES, hairBehind, type HairColours, hairOver, ornamentOf } from "./hair.ts";
import { COLOURS, type Look, type Mood, SKINS, PART_NAMES, LOOK_PARTS } from "./look.ts";
import { both, darker, lighter, line, mix, moved, oval, shape } from "./svg.ts";

export interface Pose {
  mood?: Mood;
  /** As she is when she has not transformed. */
  everyday?: boolean;
  /** A `token` is round. A cut-in has a ground of its own, and asks for `none`. */
  ground?: "square" | "token" | "none";
  /** Shows only this much of her, for choosing among small differences. */
  closeUp?: keyof typeof CLOSE_UPS;
}

const FACES: Record<Look["face"], string> = {
  round: "M-46 84C-50 128-38 154 0 159 38 154 50 128 46 84 40 44-40 44-46 84Z",
  pointed: "M-46 84C-48 122-42 140-6 160Q0 163 6 160C42 140 48 122 46 84 40 44-40 44-46 84Z",
  broad: "M-47 84C-51 136-46 158 0 160 46 158 51 136 47 84 40 44-40 44-47 84Z",
};

const CLOSE_UPS = { face: "-56 62 112 112", brooch: "-17 165 34 34" } as const;

const NIGHT = "#3a1650";

function groundOf({ emblem }: Look, colour: string, everyday: boolean): string {
  const [centre, rim] = everyday ? ["#fffaf0", lighter(colour, 0.6)] : [lighter(colour, 0.7), darker(colour, 0.3)];
  const ornaments =
    moved("translate(-80 24)rotate(-15)scale(1.1)", shape(EMBLEMS[emblem], "#fffc")) +
    ["84 18)scale(.8", "-86 150)scale(.7", "88 176)scale(.5"]
      .map((place) => moved(`translate(${place})`, shape(SPARKLE, "#fffc")))
      .join("");
  return (
    `<radialGradient id="g" r=".72"><stop offset=".3" stop-color="${centre}"/><stop offset="1" stop-color="${rim}"/></radialGradient>` +
    shape("M-100 0H100V200H-100Z", "url(#g)") +
    (everyday ? "" : ornaments)
  );
}

function collarOf({ emblem }: Look, colour: string, everyday: boolean, dark: boolean): string {
  const cloth = everyday ? "#39406b" : colour;
  const [edge, trim] = [darker(cloth, 0.6), dark ? "#6c5a86" : "#ffffff"];
  return (
    shape("M-58 204Q-54 180-18 172H18Q54 180 58 204Z", cloth, edge) +
    shape("M-15 150H15L17 176H-17Z", darker(trim, 0.14), edge) +
    both(shape("M0 176 18 163 32 176 18 193Z", trim, edge)) +
    (everyday
      ? both(shape("M0 179 13 175V190L0 184Z", colour, darker(colour, 0.5)))
      : oval(0, 182, 12, 12, "#ffdf7e", "#a8681c") +
        moved("translate(0 182)scale(.8)", shape(EMBLEMS[emblem], darker(colour, 0.15))))
  );
}

export function drawPortrait(
  look: Look,
  { mood = "calm", everyday = false, ground = "square", closeUp }: Pose = {},
): string {
  const dark = mood === "dark";
  const dimmed = (colour: string, share: number): string => (dark ? mix(colour, NIGHT, share) : colour);
  const colour = dimmed(COLOURS[look.colour], 0.75);
  const skin = dark ? mix(SKINS[look.skin], "#a99bc8", 0.3) : SKINS[look.skin];
  const base = dimmed(COLOURS[everyday ? look.everydayColour : look.hairColour], 0.55);
  const hair: HairColours = { base, shade: darker(base, 0.24), edge: darker(base, 0.62), tie: colour };
  const style = everyday ? look.everydayHair : look.hair;
  const face = FACES[look.face];
  const head = [
    hairBehind(style, hair),
    collarOf(look, colour, everyday, dark),
    shape(face, skin, darker(mix(skin, "#b0483c", 0.5), 0.3)),
    moved(
      `translate(0 ${dark ? 14 : 5})`,
      shape(`M-41 104${FRINGES[look.fringe]}L44 70H-44Z`, dark ? darker(skin, 0.3) : mix(skin, "#c2564e", 0.22)),
    ),
    dark ? "" : both(oval(30, 136, 8, 4, "#ff6f8233")),
    eyesOf(look, mood, dark ? "#e8305f" : COLOURS[look.eyeColour]),
    line("M.5 131-.5 133", darker(skin, 0.35)),
    mouthOf(mood),
    markOf(look, skin, darker(colour, 0.4)),
    hairOver(look, style, hair),
    browsOf(mood, hair.edge),
    everyday ? "" : ornamentOf(look, hair),
  ].join("");
  const picture = (ground === "none" ? "" : groundOf(look, colour, everyday)) + head;
  const framed =
    ground === "token"
      ? `<clipPath id="t">${oval(0, 100, 96, 96, "#fff")}</clipPath><g clip-path="url(#t)">${picture}</g><g stroke-width="7">${oval(0, 100, 96, 96, "none", colour)}</g>${oval(0, 100, 92.5, 92.5, "none", "#fff")}`
      : picture;
  // Foundry's canvas needs a width and a height to draw an SVG as a token.
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="${closeUp ? CLOSE_UPS[closeUp] : "-100 0 200 200"}" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round">${framed}</svg>`;
}

/** The same face always has the same file name, so a stored path says which face it shows. */
export function portraitFile(look: Look, { everyday, ground }: Pose): string {
  const code = PART_NAMES.map((part) => LOOK_PARTS[part].findIndex((each) => each === look[part]).toString(36)).join(
    "",
  );
  return `${code}${everyday ? "-everyday" : ""}${ground === "token" ? "-token" : ""}.svg`;
}
