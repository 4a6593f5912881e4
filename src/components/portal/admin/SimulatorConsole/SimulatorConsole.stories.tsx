import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { atSize } from '../../../stories/screens';
import { SimulatorConsole } from './SimulatorConsole';

const meta = {
  title: 'Portal/Admin/SimulatorConsole',
  component: SimulatorConsole,
  parameters: { stage: 'screen' },
  globals: atSize('desktop'),
  args: {
    fixtures: [{ kind: 'moment', path: 'moments/megawatt/raise.json' }],
    screenOf: () => null,
    onOpen: fn(),
    onChange: fn(),
    onDrop: fn(),
    onSave: fn(),
  },
} satisfies Meta<typeof SimulatorConsole>;
export default meta;
type Story = StoryObj<typeof meta>;

/** Written. The app puts each seat's screen in the empty frames. */
export const Open: Story = {
  args: {
    table: {
      gameId: 'console',
      gamekey: 'megawatt',
      length: 373,
      isIntro: false,
      step: 152,
      isPlaying: false,
      speed: 1,
      latencyMs: 200,
      refuseNext: true,
      viewers: [1, 2].map((seat) => ({ userId: `seat-${seat}`, username: `joueur${seat}` })),
      frames: [
        { id: 1, viewer: 1, direction: 'sent', event: 'action', payload: '{"auctionValue":24}' },
      ],
    },
  },
};

export const Saved: Story = {
  args: {
    ...Open.args,
    message: { tone: 'success', text: 'Saved fixtures/moments/megawatt/mine.json', viewer: 1 },
  },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('region', { name: 'joueur2' })).toContainElement(
      canvas.getByText(/^Saved/),
    );
  },
};

export const CutOff: Story = { args: { ...Open.args, isCutOff: true } };
