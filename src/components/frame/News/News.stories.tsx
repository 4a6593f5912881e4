import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import type { Goods } from '../../../catalogue/heliopolis/goods';
import { say } from '../../../catalogue/heliopolis/phrases';
import type { LogEntry } from '../../../protocol/state';
import { heliopolis } from '../../heliopolis/game';
import { moments } from '../../heliopolis/moments';
import { translatedBy } from '../../stories/translated';
import { News } from './News';

const { state, userId } = moments.view('waiting');
const theft = (loot: string, goods: Goods): Omit<LogEntry, 'id'> => ({
  userId: 'seat-2',
  parts: ['vole ', loot],
  phrase: say('steals', { goods, victim: userId }),
  targets: [userId],
});
const pay = {
  userId,
  parts: ['reçoit ', '2 or', ' de la banque pour sa caserne'],
  phrase: say('earnsFromBarrack', { goods: { GOLD: 2 } }),
  targets: [userId],
};
const log = [theft('3 bois', { WOOD: 3 }), pay, theft('2 fers', { FER: 2 }), pay].map(
  (entry, index) => ({
    ...entry,
    id: index + 1,
  }),
);

const meta = {
  title: 'Frame/Parts/News',
  component: News,
  decorators: [translatedBy(heliopolis)],
  args: { userId, state: { ...state, log } },
} satisfies Meta<typeof News>;
export default meta;
type Story = StoryObj<typeof meta>;

/** Written: two thefts, each followed by a barrack's pay. */
export const MoreThanFits: Story = {
  async play({ canvas, userEvent }) {
    await expect(canvas.getByRole('log')).toHaveTextContent(/vole 3 bois.*vole 2 fers/);
    await userEvent.click(canvas.getByRole('button', { name: /^\+1/ }));
    await expect(await screen.findAllByRole('listitem')).toHaveLength(4);
    await userEvent.click(screen.getByRole('button', { name: 'Fermer' }));
  },
};
