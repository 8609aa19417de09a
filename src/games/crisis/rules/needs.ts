/** Whether what she has answers one prerequisite of a Crisis Act. */
export function isMet(wanted: string, held: readonly string[]): boolean {
  return held.some((each) => wanted === "any" || each === wanted);
}
