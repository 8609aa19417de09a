declare module "tracery-grammar" {
  interface Grammar {
    flatten(rule: string): string;
    addModifiers(modifiers: object): void;
  }
  const tracery: {
    createGrammar(rules: Record<string, string>): Grammar;

    baseEngModifiers: object;
  };
  export default tracery;
}
