/** Changes the face and the words of a hero who has been made already. */
import { type Dressed, appearanceData, lookPage, faceIn, surpriseLook } from "./look-page.ts";
import {
  type Shape,
  presentShape,
  hasShapes,
  otherShape,
  changeTokens,
  picturePath,
  isEveryday,
} from "../../data/shapes.ts";
import { looseFields } from "../../../engine/util/loose.ts";
import { sourceOf, update, actorAt } from "../../helpers/boundary.ts";
import { typeDefinition, gameOfType } from "../../games/registry.ts";
import { tokensOf } from "../../battle/tokens.ts";
import { inform, t } from "../../helpers/text.ts";
import type { WizardView, Control, Wizard } from "../wizard/wizard.ts";
import { isSystemPicture } from "../../show/faces.ts";
import { seedFrom } from "../../../engine/odds/random.ts";
import { readAppearance } from "../../../engine/portrait/look.ts";
import { openWizard } from "../wizard/window.ts";

interface Draft extends Dressed {
  /** She gives up a picture of her own for the drawn one. */
  replaces: boolean;
}

const shapesOf = (actor: Actor.Implementation): Shape[] => [
  presentShape(actor),
  ...(hasShapes(actor) ? [otherShape(actor)] : []),
];

function storedAppearance(actor: Actor.Implementation): object {
  return { ...looseFields(sourceOf(actor, "system")), otherName: sourceOf(actor, "system.other.name") };
}

async function save(actor: Actor.Implementation, draft: Draft): Promise<void> {
  const plain = typeDefinition(actor.type)?.img;
  const other = hasShapes(actor) && {
    other: { name: draft.appearance.otherName.trim(), ...(draft.replaces && { img: "", token: "" }) },
  };
  if (draft.replaces) await changeTokens(tokensOf(actor), { "texture.src": plain });
  await update(actor, {
    system: { ...appearanceData(actor.type, draft), ...other },
    ...(draft.replaces && { img: plain, [picturePath(actor)]: plain }),
  });
  if (!game.users.activeGM) inform("MH.Look.AwaitsGm");
}

function makerView(actor: Actor.Implementation, draft: Draft): WizardView<Draft> {
  const page = lookPage(
    actor.type,
    draft,
    hasShapes(actor) ? (isEveryday(actor) ? "heroineName" : "everydayName") : undefined,
  );
  const replace: Control<Draft> = {
    id: "replace",
    label: t("MH.Look.Replace"),
    pressed: draft.replaces,
    apply: (next) => void (next.replaces = !next.replaces),
  };
  const own = shapesOf(actor).some(({ img }) => !isSystemPicture(img))
    ? [{ id: "own", text: t("MH.Look.OwnPicture"), buttons: [replace] }]
    : [];
  return {
    img: faceIn(actor.type, draft),
    heading: { title: actor.name, subtitle: draft.appearance.title },
    pages: [{ ...page, rows: [...own, ...(page.rows ?? [])] }],
    figures: [],
    remarks: [],
  };
}

export function openLookMaker(actor: Actor.Implementation): Promise<void> {
  const id = gameOfType(actor.type)?.id ?? "";
  const wizard = (): Wizard<Draft> => ({
    // A draft that was left open must not undo what has been saved since.
    moment: String(seedFrom(JSON.stringify([readAppearance(storedAppearance(actor)), isEveryday(actor)]))),
    read(stored) {
      const { appearance = storedAppearance(actor), replaces } = looseFields(stored);
      return { name: actor.name, appearance: readAppearance(appearance), replaces: replaces === true };
    },
    view: (draft) => makerView(actor, draft),
    surprise: (draft) => surpriseLook(actor.type, draft),
    finish: (draft) => save(actor, draft),
  });
  return openWizard({
    game: id,
    draftKey: `${id}.look.${actor.token?.id ?? actor.id}`,
    title: "MH.Look.Title",
    load: () => Promise.resolve(),
    current: () => Promise.resolve(actorAt(actor.uuid)?.isOwner ? wizard() : null),
  });
}
