import { execFileSync } from 'node:child_process';
import ts from 'typescript';
import { HANDLERS } from '../../simulator/socket/handlers';
import { appConfigSchema } from '../../src/protocol/config';
import { BUILT_CLI, CLEAN_ENV } from '../support/process';

const ENTRIES = { tablee: 'src/components/index.ts', 'tablee/protocol': 'src/protocol/index.ts' };

/** A line for each export, and for each field of an exported type. A `?` marks an optional one. */
export function exportedNames(): string[] {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(Object.values(ENTRIES), options);
  const checker = program.getTypeChecker();
  const isOurs = (symbol: ts.Symbol) =>
    symbol.declarations?.some((node) => !node.getSourceFile().fileName.includes('node_modules'));

  function fieldsOf(symbol: ts.Symbol) {
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    return checker
      .getPropertiesOfType(type)
      .filter(isOurs)
      .map((field) => field.name + (field.flags & ts.SymbolFlags.Optional ? '?' : ''));
  }

  function namesIn(module: ts.Symbol, prefix: string): string[] {
    return checker.getExportsOfModule(module).flatMap((exported) => {
      const isAlias = exported.flags & ts.SymbolFlags.Alias;
      const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
      const name = prefix + exported.name;
      if (symbol.flags & ts.SymbolFlags.ValueModule) return namesIn(symbol, `${name}.`);
      const asValue = symbol.flags & ts.SymbolFlags.Value ? [name] : [];
      if (!(symbol.flags & ts.SymbolFlags.Type)) return asValue;
      return [...asValue, `${name} (type)`, ...fieldsOf(symbol).map((field) => `${name}#${field}`)];
    });
  }

  return Object.entries(ENTRIES)
    .flatMap(([entry, file]) =>
      namesIn(checker.getSymbolAtLocation(program.getSourceFile(file)!)!, `${entry}: `),
    )
    .sort();
}

/** A line for each command, and for each of its flags and settings, read from `--help`. */
export function commandNames(command: string[] = []): string[] {
  const help = execFileSync(process.execPath, [BUILT_CLI, ...command, '--help'], {
    encoding: 'utf8',
    env: CLEAN_ENV,
  });
  const [options, commands = ''] = help.split('\nCommands:\n');
  const name = ['tablee', ...command].join(' ');
  const flags = options.match(/(?<=^ {2}(-\w, )?)--[\w-]+|(?<=\()[A-Z_]+(?=\))/gm) ?? [];
  const subcommands = (commands.match(/(?<=^ {2})[\w-]+/gm) ?? []).filter((sub) => sub !== 'help');
  return [
    name,
    ...flags.map((flag) => `${name} ${flag}`),
    ...subcommands.flatMap((sub) => commandNames([...command, sub])),
  ];
}

/** A line for each route of a simulator, each event that it takes and each key of its config. */
export function serverNames({ routes }: { routes: { method: string; url: string }[] }): string[] {
  return [
    ...routes.map(({ method, url }) => `${method} ${url}`),
    ...Object.keys(HANDLERS).map((event) => `socket ${event}`),
    ...Object.keys(appConfigSchema.entries).map((key) => `config ${key}`),
  ].sort();
}
