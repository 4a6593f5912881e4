import type { DestinationStream } from 'pino';

/** What may wait in memory for a reader that has stalled. Later lines are dropped. */
const MAX_BACKLOG_BYTES = 1024 * 1024;

interface Line {
  time: string;
  level: string;
  msg: string;
  err?: { type?: string; message: string; stack?: string };
}

/** A line of the log as a person reads it, with an error's stack on lines of its own. */
export function forPeople(line: string): string {
  const { time, level, msg, err, ...fields } = JSON.parse(line) as Line;
  const details = Object.entries(fields).map(([name, value]) => `${name}=${String(value)}`);
  const heading = [time, level, msg, ...details].join(' ');
  if (!err) return heading;
  return [`${heading}: ${err.type ? `${err.type}: ` : ''}${err.message}`, err.stack ?? []]
    .flat()
    .join('\n');
}

const ignore = (): void => undefined;

/**
 * The standard output belongs to what the commands print. pino's own destination would stop the
 * server while a pipe is full, where the console neither waits nor throws.
 */
export const standardError: DestinationStream = {
  write(line) {
    // Or else a reader that has gone would end the process, with EPIPE.
    if (process.stderr.listenerCount('error', ignore) === 0) process.stderr.on('error', ignore);
    if (process.stderr.writableLength > MAX_BACKLOG_BYTES) return;
    console.error(process.stderr.isTTY ? forPeople(line) : line.trimEnd());
  },
};
