import type { Command } from 'commander';
import { DEMO_PASSWORD } from '../demo/accounts';
import { readRecording } from '../recordings/files';
import { readSettings, type SettingFlags } from '../settings';
import type { SimulatorOptions } from '../simulator';
import { UserError } from '../UserError';
import { addSettingFlags, ALL_SETTINGS } from './settingFlags';
import { closeOnSignal } from './shutdown';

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

  const lines = [`Tablée is running at ${simulator.url}`];
  if (!settings.hosted)
    lines.push(`Demo mode: sign in as joueur1, with the password ${DEMO_PASSWORD}`);
  if (!settings.hosted) lines.push(`Developer console: ${simulator.url}/simulator`);
  if (settings.hosted) lines.push(`Hosted mode: players reach it at ${simulator.publicUrl()}`);
  if (!simulator.mailer)
    lines.push('No SMTP_URL: no mail is sent, and "tablee user reset" resets a password');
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
