import { systemPath } from "../../../foundry/helpers/system.ts";

export const iconPath = (name: string): string => systemPath(`icons/garden/${name}.svg`);
