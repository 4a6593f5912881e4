import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { type AppConfig, appConfigSchema } from '../src/protocol/config';
import { checked, parseJson, readUserFile } from './jsonFile';
import type { Settings } from './settings';

const fileSchema = v.omit(appConfigSchema, ['demo', 'publicUrl']);

/** The operator's part of `/config.json`: the named file, else `config.json` in the data folder. */
export function readAppConfig({ appConfig, dataDir }: Settings): AppConfig {
  const file = appConfig ?? join(dataDir, 'config.json');
  if (appConfig === undefined && !existsSync(file)) return {};
  return readUserFile(file, (bytes) => {
    const json = parseJson(bytes);
    if (Array.isArray(json)) throw new Error('it must hold one object, not a list');
    return checked(fileSchema, json);
  });
}
