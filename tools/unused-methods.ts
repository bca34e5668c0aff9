import ts from 'typescript';

/** The platform calls these by itself. */
const PROTOCOL = [
  'then',
  'toString',
  'toJSON',
  'valueOf',
  'handleEvent',
  'next',
  'return',
  'throw',
];

/**
 * Cuts the class methods and accessors whose names no script mentions anywhere else. A bundler
 * keeps a class whole, so the framework brings many.
 */
export function withoutUnusedMethods(sources: readonly string[]): string[] {
  const members = sources.map((): ts.Node[] => []);
  const mentioned = new Set(PROTOCOL);
  sources.forEach((source, index) => {
    const visit = (node: ts.Node): void => {
      if (namesMethod(node)) members[index].push(node);
      else if (ts.isIdentifier(node) || ts.isStringLiteralLike(node)) mentioned.add(node.text);
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile('script.js', source, ts.ScriptTarget.Latest, true));
  });
  return sources.map((source, index) => {
    let kept = '';
    let from = 0;
    for (const name of members[index]) {
      if (mentioned.has(name.getText()) || name.pos < from) continue;
      kept += source.slice(from, name.parent.pos);
      from = name.parent.end;
    }
    return kept + source.slice(from);
  });
}

function namesMethod(node: ts.Node): boolean {
  const { parent } = node;
  return (
    ts.isIdentifier(node) &&
    (ts.isMethodDeclaration(parent) || ts.isAccessor(parent)) &&
    ts.isClassLike(parent.parent)
  );
}
