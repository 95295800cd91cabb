import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const BUILT = fileURLToPath(new URL('../../core/dist/', import.meta.url));
const DOORS = ['index', 'xml/index'];

/** The built library's declarations, as one text of ambient modules under a prefix. */
export function coreDeclarations(prefix) {
  const files = readdirSync(BUILT, { recursive: true }).filter((name) => name.endsWith('.d.ts'));
  const modules = files
    .map((name) => name.replaceAll('\\', '/'))
    .sort()
    .map((name) => {
      const text = readFileSync(BUILT + name, 'utf8')
        .replace(/\/\*\*[^]*?\*\/\s*/g, '')
        .replace(/\bdeclare /g, '')
        .replace(/['"](\.[^'"]*)\.[jt]s['"]/g, (_match, path) => `'${posix.join(prefix, posix.dirname(name), path)}'`);
      return `declare module '${prefix}/${name.replace('.d.ts', '')}' {\n${text}}\n`;
    });
  return modules.join('');
}

/** What the compiler says against using today's library where the released one was: a lost name, or a narrowed type. */
export function coreBreaks(released, current = coreDeclarations('current')) {
  const uses = DOORS.map(
    (
      door,
      index,
    ) => `import type * as released${index} from 'released/${door}'; import * as current${index} from 'current/${door}';
      export const fits${index}: typeof released${index} = current${index};`,
  );
  const sources = {
    [`${BUILT}released.d.ts`]: released,
    [`${BUILT}current.d.ts`]: current,
    [`${BUILT}use.ts`]: uses.join('\n'),
  };
  const options = {
    strict: true,
    noEmit: true,
    types: [],
    lib: ['lib.es2023.d.ts'],
    module: ts.ModuleKind.Preserve,
    target: ts.ScriptTarget.ES2023,
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (path) => sources[path] ?? readFile(path);
  const program = ts.createProgram(Object.keys(sources), options, host);

  const checker = program.getTypeChecker();
  const namesIn = (module) =>
    checker
      .getExportsOfModule(checker.getAmbientModules().find(({ name }) => name === `"${module}"`))
      .map(({ name }) => name);
  const lost = DOORS.flatMap((door) =>
    namesIn(`released/${door}`).filter((name) => !namesIn(`current/${door}`).includes(name)),
  );
  const faults = Object.keys(sources).flatMap((path) => program.getSemanticDiagnostics(program.getSourceFile(path)));
  return [
    ...lost.map((name) => `${name}: removed`),
    ...faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')),
  ];
}
