import { existsSync, readdirSync } from 'node:fs';
import { relative } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const ENTRIES = [
  'src/components/index.ts',
  'workbench/index.ts',
  ...readdirSync('src/components').map((folder) => `src/components/${folder}/index.ts`),
].filter(existsSync);

const FILLER = new Set('a an the of its is it to for called when on this whether'.split(' '));
const wordsOf = (text: string) => text.toLowerCase().match(/[a-z]+/g) ?? [];

/** "Called on close." says nothing that `onClose` does not. */
function saysMoreThan(name: string, description: string): boolean {
  const known = wordsOf(name.replace(/[A-Z]/g, ' $&'));
  return wordsOf(description).some((word) => !FILLER.has(word) && !known.includes(word));
}

/** The props that this project declares, of every component that an entry exports. */
function exportedProps() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram(
    ENTRIES,
    ts.parseJsonConfigFileContent(config, ts.sys, '.').options,
  );
  const checker = program.getTypeChecker();
  return ENTRIES.flatMap((entry) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))),
  )
    .filter(({ name }) => /^[A-Z][a-z]/.test(name))
    .flatMap((component) => checker.getTypeOfSymbol(component).getCallSignatures())
    .flatMap(({ parameters }) =>
      parameters.slice(0, 1).map((props) => checker.getTypeOfSymbol(props)),
    )
    .flatMap((type) => (type.isUnion() ? type.types : [type]))
    .flatMap((type) => checker.getPropertiesOfType(type))
    .flatMap((prop) => {
      const declaration = prop.declarations?.[0];
      const file = declaration?.getSourceFile();
      if (!file || file.fileName.includes('node_modules')) return [];
      const { line } = file.getLineAndCharacterOfPosition(declaration.getStart());
      return {
        name: prop.name,
        place: `${relative('.', file.fileName)}:${line + 1} ${prop.name}`,
        description: ts.displayPartsToString(prop.getDocumentationComment(checker)),
      };
    });
}

test.each([
  ['onClose', '', false],
  ['onClose', 'Called on close.', false],
  ['userId', 'The id of the user.', false],
  ['onClose', 'Called on Escape, or on a tap beside it.', true],
])('%s described as "%s" says more than its name: %s', (name, description, expected) => {
  expect(saysMoreThan(name, description)).toBe(expected);
});

test('each prop of an exported component is described', { tags: 'full' }, () => {
  const props = exportedProps();
  expect(props.length).toBeGreaterThan(500);
  const bare = props.filter(({ name, description }) => !saysMoreThan(name, description));
  expect([...new Set(bare.map(({ place }) => place))].join('\n')).toBe('');
});
