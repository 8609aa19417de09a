import { sourceOf } from "../../helpers/boundary.ts";
import { flagPath } from "../../helpers/system.ts";

/** The id of the GM whose self-check made this document, if one did. */
export const scratchOf = (document: foundry.abstract.Document.Any): unknown => sourceOf(document, flagPath("scratch"));
