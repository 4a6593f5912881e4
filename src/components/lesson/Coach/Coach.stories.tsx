import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { expect, fn, userEvent } from 'storybook/test';
import { MoveSummary } from '../../lighting/MoveSummary/MoveSummary';
import { megawatt } from '../../megawatt/game';
import { lesson } from '../../megawatt/lesson';
import { moments } from '../../megawatt/moments';
import { useGuideWords } from '../text';
import { Coach } from './Coach';

function Words({ id }: { id: string }): ReactElement {
  return useGuideWords(lesson)(id);
}

const meta = {
  title: 'Frame/Learning/Coach',
  component: Coach,
  tags: ['full'],
  parameters: { stage: 'screen' },
  args: { step: 1, count: 18, children: <Words id="plants" />, onPrevious: fn(), onNext: fn() },
} satisfies Meta<typeof Coach>;
export default meta;
type Story = StoryObj<typeof meta>;

export const SomethingToRead: Story = {
  async play({ args, canvas }) {
    await expect(canvas.getByRole('progressbar', { name: 'Étape 1 sur 18' })).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Suite' }));
    await expect(args.onNext).toHaveBeenCalledOnce();
    await userEvent.click(canvas.getByRole('button', { name: 'Étape précédente' }));
    await expect(args.onPrevious).toHaveBeenCalledOnce();
  },
};

export const AMoveTurnedBack: Story = {
  args: {
    step: 13,
    isLater: true,
    isAstray: true,
    children: <Words id="scrap" />,
    task: <MoveSummary game={megawatt} {...moments.question('remove-plant')} />,
  },
  async play({ canvas }) {
    await expect(await canvas.findByText(/^Démanteler la centrale/)).toBeVisible();
    await expect(canvas.getByText('Plus tard')).toBeVisible();
    await expect(canvas.getByText(/Rien n’a été joué/)).toBeVisible();
    await expect(canvas.queryByRole('button', { name: 'Suite' })).toBeNull();
  },
};
