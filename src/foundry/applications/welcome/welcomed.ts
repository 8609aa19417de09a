import { Setting } from "../../helpers/settings.ts";

export const welcomed = new Setting<boolean>("welcomed", { scope: "world", initial: false, hidden: true });
