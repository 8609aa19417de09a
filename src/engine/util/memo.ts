/** Works a value out once for each object, or for each part of one that `keyOf` picks. That must not change afterwards. */
export function memoize<Key extends object, Value>(
  valueOf: (key: Key) => Value,
  keyOf?: (key: Key) => object,
): (key: Key) => Value {
  const known = new WeakMap<object, Value>();
  return (key) => {
    const part = keyOf ? keyOf(key) : key;
    let value = known.get(part);
    if (value === undefined) known.set(part, (value = valueOf(key)));
    return value;
  };
}

const places = memoize((_list: object) => new Map<string, number>());

/** Up to this length, searching a list is quicker than looking up where something was. */
const SHORT = 16;

/** Like `find`, but it remembers where each was in a long list. The list may change. */
export function findById<Each extends { id: string }>(list: readonly Each[], id: string): Each | undefined {
  if (list.length <= SHORT) {
    for (const each of list) if (each.id === id) return each;
    return undefined;
  }
  const known = places(list);
  const guess = list[known.get(id) ?? 0];
  if (guess?.id === id) return guess;
  const place = list.findIndex((each) => each.id === id);
  if (place >= 0) known.set(id, place);
  return list[place];
}
