import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { minify } from 'terser';
import ts from 'typescript';
import { editPage } from './edit-page';
import { inProject } from './library/paths';
import { withoutUnusedMethods } from './unused-methods';

const SCRIPT = /^(main|chunk)-[\w-]+\.js$/;
// Any other key is data, such as a prize's name.
const LONG_IDENTIFIER = /^[\p{L}_$][\w$]{3,}$/u;
const COMMENT_LINE = /^\s*(\/\/|\/\*\*|\* ).*/gm;
/** Has V8 compile the script while it downloads, and not each function as it is first called. */
const COMPILE_EAGERLY = '//# allFunctionsCalledOnLoad\n';
const WORD = /[\p{L}_$][\p{L}\d_$]*/gu;

/**
 * Minifies the site's scripts again with Terser, which also shortens the framework's own property
 * names; Angular and RxJS are written to allow that. Together it takes about a tenth off.
 */
export async function shrinkScripts(site: string): Promise<void> {
  const names = readdirSync(site).filter((name) => SCRIPT.test(name));
  // The main script goes first, so that it gets the shortest names.
  names.sort().reverse();
  const sources = withoutUnusedMethods(names.map((name) => readFileSync(join(site, name), 'utf8')));
  const reserved = [...new Set([...outsideNames(), ...sources.flatMap(namesUsedAsText)])];
  const nameCache = {};
  const shrunk: string[] = [];
  for (const source of sources) {
    const { code } = await minify(source, {
      module: true,
      ecma: 2020,
      compress: { passes: 3 },
      mangle: {
        properties: { regex: LONG_IDENTIFIER, reserved: [...reserved, ...shortNames(sources)] },
      },
      nameCache,
    });
    // Only the property names are shared between scripts.
    Object.assign(nameCache, { vars: { props: {} } });
    shrunk.push(code ?? source);
  }

  // The scripts now depend on each other's names, so they must never be cached apart.
  const build = createHash('sha256').update(shrunk.join()).digest('hex').slice(0, 8);
  const renamed = (text: string): string =>
    names.reduce(
      (result, name) => result.replaceAll(name, name.replace('.js', `-${build}.js`)),
      text,
    );
  names.forEach((name, index) => {
    rmSync(join(site, name));
    const hint = name.startsWith('main') ? COMPILE_EAGERLY : '';
    writeFileSync(join(site, renamed(name)), hint + renamed(shrunk[index]));
  });
  editPage(site, renamed);
}

/** Every word of the platform's and of our own source: these names may meet stored data or the DOM. */
function outsideNames(): string[] {
  const wordsIn = (folder: string, pattern: RegExp): string[] =>
    readdirSync(inProject(folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => pattern.test(file))
      .flatMap(
        (file) =>
          readFileSync(inProject(folder, file), 'utf8').replace(COMMENT_LINE, '').match(WORD) ?? [],
      );
  return [
    ...wordsIn('node_modules/typescript/lib', /^lib\..*\.d\.ts$/),
    ...wordsIn('src', /(?<!\.spec)\.(ts|html)$/),
  ];
}

/** Names in strings may be looked up by that text, and exports are reached through `import()`. */
function namesUsedAsText(source: string): string[] {
  const found: string[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) {
      found.push(...(node.text.match(WORD) ?? []));
    }
    if (ts.isExportSpecifier(node)) found.push(node.name.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('script.js', source, ts.ScriptTarget.Latest));
  return found;
}

/** A new name must not be one that a later script already uses. */
function shortNames(sources: readonly string[]): string[] {
  const used = sources.flatMap(
    (source) => source.match(/(?<=\.)[\w$]{1,3}\b|\b[\w$]{1,3}(?=[:(])/g) ?? [],
  );
  return [...new Set(used)];
}
