import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { DAY, HOUR, MINUTE, SECOND } from '../../../catalogue/durations';
import { moments } from '../../megawatt/moments';
import { withTempo } from '../../stories/tempo';
import { TimeLeft, type TimeLeftProps } from './TimeLeft';

function left(leftMs: number, turnLimitMs: number): TimeLeftProps {
  const { state, userId } = withTempo(moments.view('raise'), { leftMs, turnLimitMs });
  return { state, owner: userId };
}

const meta = {
  title: 'Frame/Parts/TimeLeft',
  component: TimeLeft,
  args: { ...left(9 * SECOND, MINUTE), isMine: true },
} satisfies Meta<typeof TimeLeft>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NearlyUp: Story = {
  async play({ canvas }) {
    const timer = canvas.getByRole('timer', { name: 'Votre temps restant' });
    await expect(timer).toHaveTextContent('Plus que 0:09');
  },
};

export const FromDaysToNothing: Story = {
  tags: ['full'],
  render: () => (
    <div>
      {[3 * DAY, DAY + 5 * HOUR, DAY - SECOND, HOUR + 5 * MINUTE, 61.2 * SECOND, -SECOND].map(
        (leftMs) => (
          <TimeLeft key={leftMs} {...left(leftMs, 3 * DAY)} />
        ),
      )}
    </div>
  ),
  async play({ canvas }) {
    await expect(canvas.getAllByRole('timer').map((timer) => timer.textContent)).toEqual([
      '3 j',
      '1 j 5 h',
      '23 h 59',
      '1 h 05',
      '1:02',
      '0:00',
    ]);
  },
};
