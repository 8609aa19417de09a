import { type Field, foeBuildFields, schemaFields } from "../../../foundry/applications/form-fields.ts";
import { sourceOf } from "../../../foundry/helpers/boundary.ts";
import { CharacterController } from "./character-controller.ts";
import { word } from "../word.ts";

export class FoeController extends CharacterController {
  protected override buildFields(): Field[] {
    const rank = schemaFields(this.actor, "MH.Garden")("rank", "RankLabel", "Rank");
    return [
      ...super.buildFields(),
      rank,
      schemaFields(this.actor, "MH.Foe")("level", "Level"),
      ...foeBuildFields(this.actor),
    ];
  }

  protected override async view(): Promise<object> {
    return { ...(await this.characterView()), subtitle: word(`Rank.${String(sourceOf(this.actor, "system.rank"))}`) };
  }
}
