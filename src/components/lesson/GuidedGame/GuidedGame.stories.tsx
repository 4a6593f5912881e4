import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor } from 'storybook/test';
import type { Game } from '../../frame/game';
import { megawatt } from '../../megawatt/game';
import { lesson } from '../../megawatt/lesson';
import { followTheLight, litControl } from '../../stories/lighting';
import { atSize } from '../../stories/screens';
import { GuidedGame, type GuidedGameProps } from './GuidedGame';

type Args = Pick<GuidedGameProps, 'step' | 'onStepChange'>;

const meta = {
  title: 'Frame/Learning/GuidedGame',
  parameters: { stage: 'screen' },
  args: { step: 4, onStepChange: fn() },
  argTypes: { step: { control: { type: 'range', min: 1, max: lesson.scenes.length } } },
  render: (args) => <GuidedGame {...args} game={megawatt as unknown as Game} lesson={lesson} />,
} satisfies Meta<Args>;
export default meta;
type Story = StoryObj<Args>;

export const BuyingFuel: Story = {
  globals: atSize('smallPhone'),
  async play({ canvas }) {
    await expect(await canvas.findByText(/^Acheter 2\scharbons pour 3/)).toBeVisible();
    await expect(await litControl()).toHaveAccessibleName(/^Charbon/);
    await expect(screen.getByText(/^Appuyez 2 fois sur/)).toBeInTheDocument();
  },
};

export const AWrongMoveThenTheRightOne: Story = {
  tags: ['full'],
  async play({ args, canvas }) {
    await userEvent.click(await canvas.findByRole('button', { name: /^Acheter/ }));
    await waitFor(async () => expect(await litControl()).toHaveTextContent('Non'));
    await userEvent.click(screen.getByRole('button', { name: 'Oui' }));
    await expect(await canvas.findByText(/Rien n’a été joué/)).toBeVisible();
    await expect(args.onStepChange).not.toHaveBeenCalled();

    await userEvent.click(await followTheLight());
    await expect(args.onStepChange).toHaveBeenCalledWith(5);
  },
};

export const TheWayToTheBoard: Story = {
  tags: ['full'],
  args: { step: 7 },
  async play({ canvas }) {
    await expect(await litControl()).toBe(canvas.getByRole('tab', { name: 'CONSULTER' }));
    await userEvent.click(await litControl());
    await waitFor(() => expect(document.querySelector('[data-shown]')).toBeVisible());
  },
};
