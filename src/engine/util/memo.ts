/** Works a value out once for each object, which must not change afterwards. */
export function memoize<Key extends object, Value>(valueOf: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = valueOf(key)));
    return value;
  };
}

const places = memoize((_list: object) => new Map<string, number>());

/** Like `find`, but it remembers where each was. The list may change. */
export function findById<Each extends { id: string }>(list: readonly Each[], id: string): Each | undefined {
  const known = places(list);
  const guess = list[known.get(id) ?? 0];
  if (guess?.id === id) return guess;
  const place = list.findIndex((each) => each.id === id);
  if (place >= 0) known.set(id, place);
  return list[place];
}
