import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { panelOf } from '../../src/components/frame/game';
import { GAME_LOADERS } from '../../src/components/games';
import { moments as heliopolis } from '../../src/components/heliopolis/moments';
import { moments as megawatt } from '../../src/components/megawatt/moments';
import { moments as sevenWonders } from '../../src/components/sevenWonders/moments';
import { moments as terraforming } from '../../src/components/terraforming/moments';
import { moments as ages } from '../../src/components/throughTheAges/moments';
import { playersOf } from '../../src/protocol/state';
import { addSwitchArgs, addSwitchControls, switched } from './switches';

describe.each([
  ['terraforming', terraforming.panel('payment')],
  ['megawatt', megawatt.panel('house')],
  ['sevenWonders', sevenWonders.panel('chain')],
  ['heliopolis', heliopolis.panel('market')],
  ['throughTheAges', ages.panel('actions')],
])('a panel of %s', (gamekey, args) => {
  const story = { title: `${gamekey}/Panels/Any`, initialArgs: args, argTypes: {} };

  test('is drawn from its own props until a switch is set', () => {
    expect(Object.keys(addSwitchArgs(story))).toEqual([
      'moment',
      'longNames',
      'noMoney',
      'baseProtocol',
    ]);
    expect(switched(story, { ...args, ...addSwitchArgs(story) })).toEqual(args);
  });

  test('may be drawn from each decision of its phase, with every switch set', async () => {
    const Panel = panelOf(await GAME_LOADERS[gamekey](), args.state.state);
    const [, ...names] = addSwitchControls(story).moment.options;
    expect(names).not.toEqual([]);
    for (const moment of names) {
      const props = switched(story, { ...args, moment, longNames: true, noMoney: true });
      expect(props.state.state).toBe(args.state.state);
      expect(props.actions).toEqual(props.state.actions[props.userId]);
      expect(renderToStaticMarkup(<Panel {...props} />)).not.toMatch(/NaN/);
    }
  });

  test('gets long names that tell the players apart', () => {
    const { state } = switched(story, { ...args, longNames: true });
    const names = new Set(playersOf(state).map(({ username }) => username));
    expect([...names].map(({ length }) => length)).toEqual(playersOf(args.state).map(() => 32));
  });
});

test('only the viewer loses their money', () => {
  const args = megawatt.panel('house');
  const { state } = switched({ title: '', initialArgs: args }, { ...args, noMoney: true });
  const broke = state.board.players.filter(({ money }) => money === 0);
  expect(broke.map(({ userId }) => userId)).toEqual([args.userId]);
});

test('a story that a switch would not change is not offered it', () => {
  expect(addSwitchArgs({ title: 'UI/Controls/Button', initialArgs: { children: 'Go' } })).toEqual(
    {},
  );
  const question = { title: 'Megawatt/A/B', initialArgs: megawatt.question('house') };
  expect(addSwitchArgs(question)).not.toHaveProperty('moment');
});
