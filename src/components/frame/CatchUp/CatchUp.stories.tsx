import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, within } from 'storybook/test';
import url from '../../../../fixtures/recordings/megawatt-4p-1.json.gz?url';
import { createRecorder, type Recording, statesOf } from '../../../protocol/recording';
import { megawatt } from '../../megawatt/game';
import { atSize } from '../../stories/screens';
import { fetchRecording } from '../../stories/timeline';
import { CatchUp } from './CatchUp';

type Props = Omit<Parameters<typeof CatchUp>[0], 'game' | 'recording'>;

/** Six moves from the middle of a recorded game. */
async function excerpt(): Promise<{ recording: Recording }> {
  const whole = await fetchRecording(url);
  const { recording, add } = createRecorder({ ...whole, viewers: whole.viewers.slice(0, 1) });
  for (const state of statesOf(whole, 0).slice(80, 87)) if (state) add([state]);
  return { recording };
}

const meta: Meta<Props> = {
  title: 'Frame/Replay/CatchUp',
  tags: ['full'],
  parameters: { stage: 'screen' },
  loaders: [excerpt],
  args: { isMyTurn: true, onClose: fn() },
  render: (args, { loaded }) => (
    <CatchUp {...args} game={megawatt} recording={loaded.recording as Recording} />
  ),
};
export default meta;
type Story = StoryObj<Props>;

export const OnAPhone: Story = {
  async play({ args, canvas, userEvent }) {
    const moves = within(canvas.getByRole('list', { name: 'Journal' })).getAllByRole('button');
    await userEvent.click(moves.at(-1) as HTMLElement);
    await expect(moves.at(-1)).toHaveAttribute('aria-current', 'step');
    await expect(canvas.getByText('Coup 6 sur 6')).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'À moi de jouer' }));
    await expect(args.onClose).toHaveBeenCalledOnce();
  },
};

export const OnTheTable: Story = {
  globals: atSize('desktop'),
  args: { isMyTurn: false },
  async play({ args, canvas, userEvent }) {
    await canvas.findByRole('region', { name: 'Table' }, { timeout: 20_000 });
    await userEvent.keyboard('{ArrowRight}{ArrowRight}');
    await expect(canvas.getByText('Coup 2 sur 6')).toBeVisible();
    await userEvent.keyboard('{Escape}');
    await expect(args.onClose).toHaveBeenCalledOnce();
  },
};
