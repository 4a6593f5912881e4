import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WRITTEN_SCENE_PHRASES } from '../../../src/catalogue/throughTheAges/writtenScene';

test.each(['first-turn', 'waiting', 'game-over'])(
  'the phrases of the moment %s are kept',
  (name) => {
    const moment = readFileSync(`fixtures/moments/throughTheAges/${name}.json`, 'utf8');
    const keys = [...moment.matchAll(/"key": "(.+?)"/g)].map(([, key]) => key);
    expect(keys).toContain('preview');
    expect(WRITTEN_SCENE_PHRASES).toEqual(expect.arrayContaining(keys));
  },
);
