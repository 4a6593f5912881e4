import { networkInterfaces } from 'node:os';
import type { Command } from 'commander';
import { hostAccount } from '../accounts/hostAccount';
import { DEMO_PASSWORD } from '../demo/accounts';
import { isEveryInterface, urlOf } from '../publicAddress';
import { readRecording } from '../recordings/files';
import { readSettings, type SettingFlags } from '../settings';
import type { Simulator, SimulatorOptions } from '../simulator';
import { UserError } from '../UserError';
import { accountLines, phoneLines } from './lan';
import { addSettingFlags, ALL_SETTINGS } from './settingFlags';
import { closeOnSignal } from './shutdown';

async function lanLines({ settings, store, url }: Simulator): Promise<string[]> {
  const port = Number(new URL(url).port || 80);
  const command = process.env.npm_package_name === 'tablee' ? 'npm run -s tablee --' : undefined;
  return [
    `Tablée is running at ${isEveryInterface(settings.host) ? urlOf('localhost', port) : url}`,
    '',
    ...phoneLines({ ...settings, port }, networkInterfaces(), process.stdout.isTTY),
    '',
    ...accountLines(await hostAccount(store), settings.dataDir, command),
  ];
}

function usualLines({ settings, url, publicUrl, mailer }: Simulator): string[] {
  const lines = [`Tablée is running at ${url}`];
  if (settings.hosted) lines.push(`Hosted mode: players reach it at ${publicUrl()}`);
  else
    lines.push(
      `Demo mode: sign in as joueur1, with the password ${DEMO_PASSWORD}`,
      `Developer console: ${url}/simulator`,
    );
  if (!mailer)
    lines.push('No SMTP_URL: no mail is sent, and "tablee user reset" resets a password');
  return lines;
}

async function serve(
  { replay, ...flags }: SettingFlags & { replay?: string },
  options: SimulatorOptions,
): Promise<void> {
  const settings = readSettings(flags, process.env);
  const recording = replay === undefined ? undefined : readRecording(replay);
  // The server's packages take longer to load than the other commands take to run.
  const { startSimulator } = await import('../simulator');
  const simulator = await startSimulator(settings, options);
  closeOnSignal(simulator.close);

  // The host's account is made only now, so that a failed start cannot lose its password.
  const lines = settings.lan
    ? await lanLines(simulator).catch(async (error: unknown) => {
        await simulator.close();
        throw error;
      })
    : usualLines(simulator);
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
  addSettingFlags(command, ALL_SETTINGS)
    .option('--replay <recording>', 'open a table that replays a recording, or stays on a moment')
    // As the default command, it is also where a mistyped one ends up.
    .allowExcessArguments()
    .action((flags: SettingFlags) => {
      const [extra] = command.args;
      if (extra === undefined) return serve(flags, options);
      throw new UserError(`"${extra}" is neither a command nor a flag; see tablee --help`);
    });
}
