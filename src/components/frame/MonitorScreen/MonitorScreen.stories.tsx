import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactElement, useState } from 'react';
import { expect, fn } from 'storybook/test';
import { refuseAtTable } from '../../../catalogue/table/phrases';
import type { MegawattAction, MegawattState } from '../../../protocol/megawatt';
import { playersOf } from '../../../protocol/state';
import { megawatt } from '../../megawatt/game';
import { moments } from '../../megawatt/moments';
import { atSize, INVITATION } from '../../stories/screens';
import { MonitorScreen } from './MonitorScreen';

const meta = {
  title: 'Frame/Television/MonitorScreen',
  component: MonitorScreen<MegawattState, MegawattAction>,
  parameters: { stage: 'screen' },
  globals: atSize('tv'),
  args: { game: megawatt, invitation: INVITATION, backHref: '#monitor', onStart: fn() },
} satisfies Meta<typeof MonitorScreen<MegawattState, MegawattAction>>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Gathering: Story = {
  args: { state: moments.view('intro').state },
  async play({ args, userEvent }) {
    await userEvent.keyboard('{ArrowLeft}{ArrowRight}{Enter}');
    await expect(args.onStart).toHaveBeenCalledOnce();
  },
};
export const ChoosingItsLanguage: Story = {
  args: { state: moments.view('intro').state, onLanguageChange: fn() },
  async play({ args, userEvent }) {
    await userEvent.keyboard('{ArrowRight}{ArrowRight}{Enter}');
    await expect(args.onLanguageChange).toHaveBeenLastCalledWith('en');
  },
};
export const Results: Story = { args: { state: moments.view('game-won').state } };

const intro = moments.view('intro').state;
const table = { gameId: 'K7', seats: playersOf(intro).length };

/** Written: the table has no more seats than it has players. */
export const Full: Story = {
  args: { state: { ...intro, table: { ...table, canStart: true } } },
  async play({ canvas }) {
    await expect(canvas.getByText('Table complète')).toBeVisible();
    await expect(canvas.queryByText('Rejoindre la table')).toBeNull();
  },
};

/** Written: the table is empty until Escape is pressed. */
export const TheFirstPlayerComes: Story = {
  args: { state: intro },
  render: function Filling(args): ReactElement {
    const [isEmpty, setEmpty] = useState(true);
    const empty = { ...intro, networkPlayers: [], table: { ...table, seats: 4 } };
    return (
      <div role="presentation" onKeyDown={({ key }) => key === 'Escape' && setEmpty(false)}>
        <MonitorScreen {...args} state={isEmpty ? empty : args.state} />
      </div>
    );
  },
  async play({ canvas, userEvent }) {
    await userEvent.keyboard('{ArrowRight}');
    await expect(canvas.getByRole('link', { name: 'Retour' })).toHaveFocus();
    await userEvent.keyboard('{Escape}');
    await expect(canvas.getByRole('button', { name: 'Lancer la partie' })).toHaveFocus();
  },
};

export const Reconnecting: Story = {
  tags: ['full'],
  args: { state: intro, connection: 'reconnecting' },
  async play({ canvas }) {
    await expect(await canvas.findByText(/^Reconnexion/)).toBeVisible();
  },
};

export const Refused: Story = {
  tags: ['full'],
  args: { state: intro, refusal: refuseAtTable('TableFull', 'refused.full') },
  async play({ canvas }) {
    await expect(canvas.getByRole('alert')).toBeVisible();
  },
};
