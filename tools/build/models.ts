/** Checks a pack entry's data against the system's own data models, run on the stand-in's fields. */
import { dataApi, type TypeDataModel } from "../../preview/foundry/data/data-model.ts";
import { type Data, isData } from "../../preview/server/protocol.ts";

export type Model = typeof TypeDataModel & { token?: object; tokenFor?: (system: Data) => object };
type Models = Record<"ACTOR_MODELS" | "ITEM_MODELS", Record<string, Model | undefined>>;

export async function modelOf(game: string, documentName: string, type: string): Promise<Model> {
  // The models extend Foundry's classes as they load, so the global comes first.
  Object.assign(globalThis, { foundry: dataApi });
  const models = (await import(`../../src/games/${game}/data/models.ts`)) as Models;
  const model = models[documentName === "Actor" ? "ACTOR_MODELS" : "ITEM_MODELS"][type];
  if (!model) throw new Error(`"${type}" is not a type of ${documentName}`);
  return model;
}

/** Cleaning drops and clamps without a word, so whatever it changed was a mistake in the entry. */
function requireUnchanged(written: unknown, cleaned: unknown, path: string): void {
  if (cleaned === undefined) throw new Error(`${path} is not a field`);
  if (isData(written) && isData(cleaned)) {
    for (const [key, value] of Object.entries(written)) requireUnchanged(value, cleaned[key], `${path}.${key}`);
  } else if (typeof written === "number" && written !== cleaned) {
    throw new Error(`${path}: ${written} is out of range`);
  }
}

/** The entry's whole `system`, with the model's defaults filled in. */
export function systemData(model: Model, written: Data): Data {
  const cleaned = new model(written).toObject();
  requireUnchanged(written, cleaned, "system");
  return cleaned;
}
