/** Powers, and the tree that their parents make of them. */
import { MAX_SUMMONED, type Summons } from "../../../engine/summons.ts";
import type { Named } from "../../../engine/util/entries.ts";
import { memoize } from "../../../engine/util/memo.ts";
import { plainName } from "../../../engine/util/typed-input.ts";
import type { Effect, Raise } from "./vocabulary.ts";

export interface Power extends Named {
  id: string;
  img: string;
  effect: Effect;
  /** The name of the power that it upgrades, or blank. */
  parent: string;
  cost: number;
  bonus: number;
  raises: Raise | "unchosen";
  merchandise: boolean;
  /** The name of the foe that a summons calls. Its `bonus` is how many. */
  who?: string;
}

export const slugOf = (name: string): string => plainName(name).replaceAll(" ", "-");

/** The slug finds a parent that its knight has given a name of her own. */
export function parentOf(power: Power, among: readonly Power[]): Power | undefined {
  const wanted = slugOf(power.parent);
  const by = (key: "slug" | "name"): Power | undefined =>
    among.find((each) => each !== power && slugOf(each[key]) === wanted);
  return wanted ? (by("slug") ?? by("name")) : undefined;
}

export const lacksParent = (power: Power, among: readonly Power[]): boolean =>
  slugOf(power.parent) !== "" && !parentOf(power, among);

export interface Branch {
  power: Power;
  depth: number;
  /** Its parent is missing, so it does nothing. */
  dormant: boolean;
}

/** Each power after its parent. Those that no root leads to come last. */
export function treeOf(powers: readonly Power[]): Branch[] {
  const grow = (power: Power, depth: number): Branch[] => [
    { power, depth, dormant: false },
    ...powers.filter((each) => parentOf(each, powers) === power).flatMap((each) => grow(each, depth + 1)),
  ];
  const rooted = powers.filter(({ parent }) => !slugOf(parent)).flatMap((root) => grow(root, 0));
  const cut = powers.filter((each) => !rooted.some(({ power }) => power === each));
  return [...rooted, ...cut.map((power) => ({ power, depth: 0, dormant: true }))];
}

export const rootedIn = memoize((powers: readonly Power[]): Power[] =>
  treeOf(powers).flatMap(({ power, dormant }) => (dormant ? [] : power)),
);

export const summonsOf = ({ who = "", bonus }: Power): Summons => ({ who, count: Math.min(bonus, MAX_SUMMONED) });
