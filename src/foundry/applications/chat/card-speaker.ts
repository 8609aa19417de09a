import type { StoredCard } from "../../battle/card.ts";
import { actorAt } from "../../helpers/boundary.ts";
import { colourOf, drawnFace } from "../../show/faces.ts";
import { looseText } from "../../../engine/util/loose.ts";

/** Her face, her colour and her own words, for a card that she began. */
export function speakerView({ record, words, undone }: StoredCard): object {
  const actor = actorAt(record.by);
  const colour = colourOf(actor);
  return {
    colour,
    face: colour && (drawnFace(actor) ?? actor?.img),
    herTitle: looseText(words?.title),
    call: !undone && looseText(words?.call),
  };
}
