import { type DestinationStream, type Logger, pino } from 'pino';
import type { Settings } from '../settings';
import { censorFor } from './censor';
import { standardError } from './standardError';

/**
 * Callers name each field that they log, and never hand over a request, a record or a message.
 * `err` is the one field whose text comes from elsewhere, so it is censored.
 */
export function createLog(settings: Settings, output: DestinationStream = standardError): Logger {
  const censor = censorFor(settings);
  const isQuiet = !settings.hosted || settings.lan;
  return pino(
    {
      // Where the command prints a password or a QR code, requests would scroll it away.
      level: settings.logLevel ?? (isQuiet ? 'warn' : 'info'),
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: (error: unknown) => describe(error, censor) },
    },
    output,
  );
}

export interface LoggedError {
  type?: string;
  message: string;
  code?: string;
  /** The frames alone. */
  stack?: string;
}

/** Unlike pino's own serializer, this leaves out whatever else a library has hung on the error. */
function describe(error: unknown, censor: (text: string) => string): LoggedError {
  if (!(error instanceof Error))
    return { message: censor(typeof error === 'string' ? error : String(JSON.stringify(error))) };
  const { code } = error as NodeJS.ErrnoException;
  const frames = error.stack?.replace(error.message, '').match(/^\s+at .*$/gm);
  return {
    type: error.constructor.name,
    message: censor(error.message),
    ...(typeof code === 'string' && { code }),
    stack: frames?.join('\n'),
  };
}
