import { worldSwitch } from "../../../foundry/helpers/settings.ts";

export const compareDice = worldSwitch("compareDice");
export const carryShadow = worldSwitch("carryShadow");
export const asWritten = worldSwitch("asWritten");
