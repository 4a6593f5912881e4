import type { Command } from 'commander';
import { DEMO_PASSWORD } from '../accounts/demoAccounts';
import { readRecording } from '../recordings/files';
import { environmentName, readSettings, type SettingFlags } from '../settings';
import { type SimulatorOptions, startSimulator } from '../simulator';

const FLAGS = {
  port: ['--port <number>', 'port of the app and the simulator; 3000 by default'],
  host: ['--host <address>', 'address to listen on; 127.0.0.1 by default'],
  dataDir: ['--data-dir <folder>', 'folder of the database; ./data by default'],
  hosted: ['--hosted', 'no demo accounts, sample data or console, and a separate database'],
  publicUrl: ['--public-url <url>', 'address at which players reach the server'],
  trustProxy: ['--trust-proxy', 'take the client’s address from the proxy in front'],
  smtpUrl: ['--smtp-url <url>', 'mail server, as smtp://user:password@host:port'],
  botDelayMs: [
    '--bot-delay-ms <ms>',
    'pause before each bot move or replayed step; 700 by default',
  ],
} satisfies Record<keyof SettingFlags, [string, string]>;

export function addSettingFlags(command: Command, settings: (keyof SettingFlags)[]): Command {
  for (const setting of settings) {
    const [flag, help] = FLAGS[setting];
    command.option(flag, `${help} (${environmentName(setting)})`);
  }
  return command;
}

async function serve(
  { replay, ...flags }: SettingFlags & { replay?: string },
  options: SimulatorOptions,
): Promise<void> {
  const settings = readSettings(flags, process.env);
  const recording = replay === undefined ? undefined : readRecording(replay);
  const simulator = await startSimulator(settings, options);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void simulator.close().then(() => process.exit(0)));
  }

  const lines = [`Tablée is running at ${simulator.url}`];
  if (!settings.hosted)
    lines.push(`Demo mode: sign in as joueur1, with the password ${DEMO_PASSWORD}`);
  if (recording) {
    lines.push(
      `Replay table: ${simulator.url}/${recording.gamekey}/${simulator.host.openReplay(recording)}`,
    );
  }
  console.log(lines.join('\n'));
}

export function serveCommand(program: Command, options: SimulatorOptions): void {
  const command = program
    .command('serve', { isDefault: true })
    .description('run the app and the simulator');
  addSettingFlags(command, Object.keys(FLAGS) as (keyof SettingFlags)[])
    .option('--replay <recording>', 'open a table that replays a recording, or stays on a moment')
    .action((flags: SettingFlags) => serve(flags, options));
}
