// Test files share their modules, so a game that one introduces would be known to the next.
import { afterAll } from 'vitest';
import { GAMES } from '../../src/catalogue/games';
import { MANUAL_LOADERS } from '../../src/components/manual/manuals';
import { OPTION_WORDS } from '../../src/components/options/games';
import { isGameKey } from '../../src/protocol/games';

afterAll(() => {
  for (const list of [GAMES, MANUAL_LOADERS, OPTION_WORDS])
    for (const key of Object.keys(list)) if (!isGameKey(key)) Reflect.deleteProperty(list, key);
});
