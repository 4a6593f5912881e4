import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import stringify from 'json-stringify-pretty-compact';
import * as v from 'valibot';
import { GAMES, isKnownGame } from '../../src/catalogue/games';
import type { GameKey } from '../../src/protocol/games';
import {
  createRecorder,
  type Moment,
  MOMENT_VERSION,
  momentSchema,
  type Recording,
  RECORDING_VERSION,
  recordingSchema,
  statesOf,
} from '../../src/protocol/recording';
import { stateSchema } from '../../src/protocol/state';
import { attempt, checked, parseJson, readUserFile } from '../jsonFile';
import { messageOf, UserError } from '../UserError';

export type PlayableRecording = Recording & { gamekey: GameKey };

const MAX_UNPACKED_BYTES = 256 * 1024 * 1024;

const formatSchema = v.object({ format: v.picklist(['tablee-recording', 'tablee-moment']) });
const versionSchema = v.object({ version: v.number() });
/** Unlike the protocol's own schema, it says which field of the state is wrong. */
const momentStateSchema = v.object({ state: stateSchema });

/** A moment is a recording of one step. */
function recordingOf({ gamekey, viewer, state }: Moment): Recording {
  const { recording, add } = createRecorder({
    gamekey,
    source: { kind: 'moment' },
    viewers: [viewer],
  });
  add([state]);
  return recording;
}

function checkSteps(recording: Recording): void {
  if (recording.steps.some(({ sent }) => sent && sent.viewer >= recording.viewers.length)) {
    throw new Error('an action was sent by a viewer that it does not list');
  }
  recording.viewers.forEach(({ username }, viewer) => {
    const states = attempt(`the states of ${username} are damaged`, () =>
      statesOf(recording, viewer),
    );
    if (states.at(-1) === undefined) throw new Error(`it holds no state for ${username}`);
    const damaged = states.findIndex((state) => state !== undefined && !v.is(stateSchema, state));
    if (damaged >= 0)
      attempt(`step ${damaged} is not a game state`, () => checked(stateSchema, states[damaged]));
  });
}

/** Reads a recording or a moment, compressed or not. */
export function parseRecording(bytes: Buffer): PlayableRecording {
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  const unpacked = isGzip
    ? attempt('its compression is damaged', () =>
        gunzipSync(bytes, { maxOutputLength: MAX_UNPACKED_BYTES }),
      )
    : bytes;
  const json = parseJson(unpacked);
  if (!v.is(formatSchema, json)) throw new Error('it is neither a recording nor a moment');
  const isMoment = json.format === 'tablee-moment';
  const newest = isMoment ? MOMENT_VERSION : RECORDING_VERSION;
  const { version } = checked(versionSchema, json);
  if (version > newest) {
    throw new Error(`it is version ${version}, and this Tablée reads up to version ${newest}`);
  }
  if (isMoment) checked(momentStateSchema, json);
  const recording = isMoment
    ? recordingOf(checked(momentSchema, json))
    : checked(recordingSchema, json);
  const { gamekey } = recording;
  if (!isKnownGame(gamekey))
    throw new Error(
      `gamekey is ${JSON.stringify(gamekey)}, not one of ${Object.keys(GAMES).join(', ')}`,
    );
  checkSteps(recording);
  return { ...recording, gamekey };
}

export function readRecording(file: string): PlayableRecording {
  return readUserFile(file, parseRecording);
}

function write(file: string, content: string | Buffer): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  } catch (error) {
    throw new UserError(`cannot write ${file}: ${messageOf(error)}`, { cause: error });
  }
}

export function writeRecording(file: string, recording: Recording): void {
  write(file, gzipSync(JSON.stringify(recording), { level: 9 }));
}

export function writeMoment(file: string, moment: Moment): void {
  write(file, `${stringify(moment, { maxLength: 160 })}\n`);
}
