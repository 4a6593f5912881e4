import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, userEvent, waitFor } from 'storybook/test';
import { at } from '../../../catalogue/lists';
import { isAllowed } from '../../../protocol/action';
import { GameScreen } from '../../frame/GameScreen/GameScreen';
import { everyMoveLit, litControl } from '../../stories/lighting';
import { sevenWonders } from '../game';
import { moments } from '../moments';
import { guide } from './guide';

export default {
  title: 'Seven Wonders/Screen/Lighting',
  tags: ['!autodocs', 'full'],
} satisfies Meta;

const setting = {
  game: sevenWonders,
  guide,
  urls: Object.values(
    import.meta.glob<string>('../../../../fixtures/recordings/sevenWonders-*', {
      eager: true,
      query: '?url',
      import: 'default',
    }),
  ),
  kinds: ['chooseFace', 'keep', 'play', 'stage', 'discard', 'bury', 'loseCoins', 'pass'],
};

export const OnAPhone = everyMoveLit(setting, 'smallPhone');
export const OnTheTable = everyMoveLit(setting, 'desktop');

const { actions, ...view } = moments.panel('first-turn');
const last = at(actions.filter(isAllowed).reverse(), 0);

export const TheCarouselTurnsOnce: StoryObj = {
  parameters: { stage: 'screen' },
  render: () => <GameScreen game={sevenWonders} {...view} lit={last} onAction={() => undefined} />,
  async play({ canvas }) {
    const expectLit = (name: string | undefined): Promise<void> =>
      waitFor(async () => expect(await litControl()).toHaveAttribute('data-control', name));
    await expectLit(last.offerId);
    await expect(canvas.queryByText(/^1 sur/)).toBeNull();
    await userEvent.click(canvas.getByRole('button', { name: /précédent/i }));
    await expectLit('slide:next');
    await userEvent.click(await litControl());
    await expectLit(last.offerId);
  },
};
