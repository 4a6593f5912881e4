import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import type { Action } from '../../../protocol/action';
import type { GameState } from '../../../protocol/state';
import { heliopolis } from '../../heliopolis/game';
import { moments as heliopolisMoments } from '../../heliopolis/moments';
import { megawatt } from '../../megawatt/game';
import { moments as megawattMoments } from '../../megawatt/moments';
import { sevenWonders } from '../../sevenWonders/game';
import { moments as sevenWondersMoments } from '../../sevenWonders/moments';
import { atSize, SCREEN_CALLBACKS } from '../../stories/screens';
import { terraforming } from '../../terraforming/game';
import { moments as terraformingMoments } from '../../terraforming/moments';
import { throughTheAges } from '../../throughTheAges/game';
import { moments as throughTheAgesMoments } from '../../throughTheAges/moments';
import type { Game, ViewProps } from '../game';
import { GameScreen } from './GameScreen';

// English is longer or shorter in other places than French, so it has pictures of its own.
export default {
  title: 'Frame/Screen/In English',
  parameters: { stage: 'screen' },
  globals: { language: 'en' },
} satisfies Meta;

function inBothLayouts<S extends GameState, A extends Action>(
  game: Game<S, A>,
  view: ViewProps<S>,
): Record<'phone' | 'table', StoryObj> {
  const render: StoryObj['render'] = () => (
    <GameScreen game={game} {...view} {...SCREEN_CALLBACKS} />
  );
  return {
    phone: {
      render,
      async play({ canvas }) {
        await expect(await canvas.findByRole('tab', { name: 'PLAY' })).toBeVisible();
      },
    },
    table: {
      render,
      parameters: { isTable: true },
      globals: atSize('desktop'),
      async play({ canvas }) {
        const table = await canvas.findByRole('region', { name: 'Table' });
        await expect(table.closest('[lang]')).toHaveAttribute('lang', 'en');
      },
    },
  };
}

const terraformingStories = inBothLayouts(terraforming, terraformingMoments.view('turn'));
export const TerraformingPhone = terraformingStories.phone;
export const TerraformingTable = terraformingStories.table;

const megawattStories = inBothLayouts(megawatt, megawattMoments.view('house'));
export const MegawattPhone = megawattStories.phone;
export const MegawattTable = megawattStories.table;

const sevenWondersStories = inBothLayouts(sevenWonders, sevenWondersMoments.view('chain'));
export const SevenWondersPhone = sevenWondersStories.phone;
export const SevenWondersTable = sevenWondersStories.table;

const heliopolisStories = inBothLayouts(heliopolis, heliopolisMoments.view('market'));
export const HeliopolisPhone = heliopolisStories.phone;
export const HeliopolisTable = heliopolisStories.table;

const throughTheAgesStories = inBothLayouts(
  throughTheAges,
  throughTheAgesMoments.view('late-actions'),
);
export const ThroughTheAgesPhone = throughTheAgesStories.phone;
export const ThroughTheAgesTable = throughTheAgesStories.table;
