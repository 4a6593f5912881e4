import type { Save } from '../http/recordingProxy';
import { writeRecording } from '../recordings/files';
import { readSettings } from '../settings';
import { messageOf, UserError } from '../UserError';
import { closeOnSignal } from './shutdown';
import { writeAndSay } from './writeAndSay';

export interface ServerFlags {
  server: string;
  apiBase: string;
  socketPath: string;
  port: string;
  out?: string;
}

/** `--out` names the first table's file. Each other table gets its id added. */
export async function recordServer(
  game: string | undefined,
  { server, apiBase, socketPath, port, out }: ServerFlags,
): Promise<void> {
  const url = URL.canParse(server) ? new URL(server) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new UserError('--server must start with http:// or https://');
  const files = new Map<string, string>();

  const save: Save = (capture, { gameId, gamekey = game }) => {
    if (!gamekey)
      return console.error(
        `tablee: cannot tell which game table ${gameId} is; give its key after "record"`,
      );
    const suffix = `-${encodeURIComponent(gameId)}.json.gz`;
    const wanted =
      out === undefined
        ? gamekey + suffix
        : files.size === 0
          ? out
          : out.replace(/(\.json)?(\.gz)?$/, suffix);
    const file = files.get(gameId) ?? wanted;
    files.set(gameId, file);
    try {
      const recording = capture.toRecording(gamekey);
      writeAndSay(file, `${recording.steps.length} steps`, () => writeRecording(file, recording));
    } catch (error) {
      // The game that is being played through the proxy must go on.
      console.error(`tablee: ${messageOf(error)}`);
      process.exitCode = 1;
    }
  };

  // Loaded here, so that the other commands start without socket.io.
  const { startRecordingProxy } = await import('../http/recordingProxy');
  const proxy = await startRecordingProxy(
    { url, apiBase, socketPath },
    readSettings({ port }, {}),
    save,
  );
  closeOnSignal(proxy.close);
  console.log(
    `The recorder is running at ${proxy.url}\nPlay there to record your seat on ${url.origin}. Ctrl+C stops.`,
  );
}
