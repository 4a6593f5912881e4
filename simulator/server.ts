// `tablee/server`: Tablée's server and its commands, with the games of one's choice.
import { runCli as runProgram } from './cli/program';
import { assertKnownSettings, readSettings, type Settings } from './settings';
import { startSimulator } from './simulator';
import { optionsOf, type Site } from './site';

export type { GameChoice } from './games/chosen';
export type { Site };

/** A setting that is left out comes from the environment, as for `tablee serve`. */
export interface ServerOptions extends Site, Partial<Settings> {}

export interface Server {
  /** Where it listens, without a final slash. */
  url: string;
  close: () => Promise<void>;
}

/** Serves the app, the API and the socket on one port. Resolves once it listens. */
export async function createServer({ games, app, ...given }: ServerOptions = {}): Promise<Server> {
  assertKnownSettings(given);
  const { url, close } = await startSimulator(
    readSettings(given, process.env),
    optionsOf({ games, app }),
  );
  return { url, close };
}

/** Runs the `tablee` command that `process.argv` names, with these games and this app. */
export function runCli(site: Site = {}): Promise<void> {
  return runProgram(optionsOf(site));
}
