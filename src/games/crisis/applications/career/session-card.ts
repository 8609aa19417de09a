import { CardData, type Watch } from "../../../../foundry/data/card-data.ts";
import { text, type TextField } from "../../../../foundry/data/fields.ts";
import { actorAt } from "../../../../foundry/helpers/boundary.ts";
import { renderTemplate } from "../../../../foundry/helpers/system.ts";

type SessionCardSchema = { actor: TextField; name: TextField; session: TextField };

/** One heroine's end of a session. All that it shows is on her, so a cleared chat loses nothing. */
export class SessionCard extends CardData<SessionCardSchema> {
  static override defineSchema(): SessionCardSchema {
    return { actor: text(), name: text(), session: text() };
  }

  override async draw(watch: Watch): Promise<string> {
    watch(this.actor);
    if (!this.parent.isContentVisible) return renderTemplate("core/roll", { hidden: true });
    const { endingView } = await import("./session-view.ts");
    return renderTemplate("crisis/session-card", {
      name: this.name,
      img: actorAt(this.actor)?.img,
      ...endingView(this),
    });
  }

  override async press(action: string): Promise<unknown> {
    return (await import("./session-view.ts")).answerEnding(this, action);
  }
}
