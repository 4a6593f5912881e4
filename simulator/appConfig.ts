import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { type AppConfig, appConfigSchema } from '../src/protocol/config';
import { configMistakes } from '../src/protocol/handwritten/config';
import { contentOf, inspectFile, type Inspection, lookalikes } from './hostFile';
import type { Settings } from './settings';

export const CONFIG_FILE = 'config.json';

const fileSchema = v.omit(appConfigSchema, ['demo', 'guests', 'publicUrl']);

/** The operator's part of `/config.json`: the named file, else `config.json` in the data folder. */
export function inspectAppConfig({ appConfig, dataDir }: Settings): Inspection<AppConfig> {
  const file = appConfig ?? join(dataDir, CONFIG_FILE);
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
    (value) => configMistakes(fileSchema, value),
    (value) => v.parse(fileSchema, value),
  );
}

export function readAppConfig(settings: Settings): AppConfig {
  return contentOf(inspectAppConfig(settings));
}
