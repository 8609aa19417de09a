/** Names that JavaScript and Handlebars look for on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML"]);

export function notModelled(what: string): Error {
  return new Error(
    `The preview does not model ${what}. Find evidence for it, add it to docs/dev/foundry.md, then model it.`,
  );
}

/** Reading a member that the object lacks throws, where Foundry itself might have had one. */
export function strict<Target extends object>(name: string, target: Target): Target {
  return new Proxy(target, {
    get(object, key, receiver): unknown {
      if (typeof key === "symbol" || key in object || PROBES.has(key)) return Reflect.get(object, key, receiver);
      throw notModelled(`${name}.${key}`);
    },
  });
}

/** The same for a root class, its instances and all that extend it. */
export function strictClass(root: { name: string; prototype: object }): void {
  Object.setPrototypeOf(root.prototype, strict(`${root.name}#`, {}));
  Object.setPrototypeOf(root, strict(root.name, Object.create(Function.prototype) as object));
}

export function onlyOptions(what: string, options: object, known: readonly string[]): void {
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown) throw notModelled(`the option "${unknown}" of ${what}`);
}
