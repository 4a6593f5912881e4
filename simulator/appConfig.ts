import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import * as v from 'valibot';
import { type AppConfig, appConfigSchema } from '../src/protocol/config';
import { configMistakes } from '../src/protocol/handwritten/config';
import { textsAt } from '../src/protocol/handwritten/fields';
import { type Mistake, warningIn } from '../src/protocol/handwritten/mistake';
import { STUDIO_FILES, STUDIO_FOLDER } from '../src/protocol/studio';
import { contentOf, inspectFile, type Inspection, isFolder, lookalikes } from './hostFile';
import type { Settings } from './settings';

export const CONFIG_FILE = 'config.json';

const fileSchema = v.omit(appConfigSchema, ['demo', 'guests', 'publicUrl']);

const configFile = ({ appConfig, dataDir }: Settings): string =>
  appConfig ?? join(dataDir, CONFIG_FILE);

export const studioFolder = (settings: Settings): string =>
  resolve(dirname(configFile(settings)), STUDIO_FOLDER);

/** The studio's files that a browser would ask this server for in vain. */
function missingFiles(config: unknown, folder: string): Mistake[] {
  return STUDIO_FILES.flatMap((field) => textsAt(config, field)).flatMap(([field, address]) => {
    const [, top, path = ''] = /^\/([^/?#]+)\/?([^?#]*)/.exec(address) ?? [];
    if (top === undefined) return [];
    if (top !== STUDIO_FOLDER)
      return warningIn(
        field,
        `is not served: put the file in ${folder}, and write /${STUDIO_FOLDER}/${basename(address)}`,
      );
    const file = join(folder, unescape(path));
    if (existsSync(file) && !isFolder(file)) return [];
    const [other] = lookalikes(dirname(file), basename(file));
    return warningIn(
      field,
      `names ${file}, and there is no such file${other ? `, but there is ${other}` : ''}`,
    );
  });
}

/** The operator's part of `/config.json`: the named file, else `config.json` in the data folder. */
export function inspectAppConfig(settings: Settings): Inspection<AppConfig> {
  const { appConfig, dataDir } = settings;
  const file = configFile(settings);
  if (appConfig === undefined && !existsSync(file)) {
    const mistakes = lookalikes(dataDir, CONFIG_FILE)
      .filter((name) => /^config(\.jsonc?|\.json5|\.txt)+$/i.test(name))
      .map((name) => ({
        text: `there is no such file, and ${name} is not read: rename it`,
        isWarning: true,
      }));
    return { file, content: {}, mistakes };
  }
  return inspectFile(
    file,
    (value) => [
      ...configMistakes(fileSchema, value),
      ...missingFiles(value, studioFolder(settings)),
    ],
    (value) => v.parse(fileSchema, value),
  );
}

export function readAppConfig(settings: Settings): AppConfig {
  return contentOf(inspectAppConfig(settings));
}
