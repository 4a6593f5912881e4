import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, screen, userEvent, waitFor } from 'storybook/test';
import { GameScreen } from '../../frame/GameScreen/GameScreen';
import { megawatt } from '../../megawatt/game';
import { moments } from '../../megawatt/moments';
import { litControl } from '../../stories/lighting';
import { atSize } from '../../stories/screens';
import { visibleBox } from './controls';
import { Spotlight } from './Spotlight';

const meta = {
  title: 'Frame/Lighting/Spotlight',
  component: Spotlight,
  tags: ['full'],
  parameters: { stage: 'screen' },
} satisfies Meta<typeof Spotlight>;
export default meta;

const { action, ...view } = moments.question('house', (offer) => offer.cities?.length);
const city = `city:${action.cities?.[0]}`;
const onAction = fn();
const nothingIsLit = (): Promise<void> =>
  waitFor(() => expect(document.querySelector('[data-ring]')).toBeNull());

export const BackFromAnotherTab: StoryObj = {
  render: () => <GameScreen game={megawatt} {...view} lit={action} onAction={onAction} />,
  async play({ canvas }) {
    await expect(await litControl()).toHaveAttribute('data-control', city);
    await userEvent.click(canvas.getByRole('tab', { name: 'CONSULTER' }));
    await waitFor(async () => expect(await litControl()).toHaveTextContent('JOUER'));

    // What lies under a dialog cannot be pressed.
    await userEvent.click(canvas.getByRole('button', { name: 'Vous' }));
    await nothingIsLit();
    await userEvent.keyboard('{Escape}');
    await litControl();
    await expect(screen.getByText(/^Appuyez sur\s: JOUER/)).toBeInTheDocument();
    await userEvent.click(await litControl());
    await waitFor(async () => expect(await litControl()).toHaveAttribute('data-control', city));
    await expect(onAction).not.toHaveBeenCalled();
  },
};

export const OnAZoomedMap: StoryObj = {
  parameters: { isTable: true },
  globals: atSize('desktop'),
  render: function Render() {
    const [isLit, setLit] = useState(false);
    return (
      <div role="presentation" onKeyDown={({ key }) => key === 'h' && setLit(true)}>
        <GameScreen
          game={megawatt}
          {...view}
          lit={isLit ? action : undefined}
          onAction={onAction}
        />
      </div>
    );
  },
  async play({ canvas, canvasElement }) {
    const closer = await canvas.findByRole('button', { name: 'Agrandir' });
    const piece = canvasElement.querySelector(`[data-control="${city}"]`);
    await waitFor(async () => {
      await userEvent.click(closer);
      await expect(piece && visibleBox(piece)).toBeUndefined();
    });
    await userEvent.keyboard('h');
    await expect(await litControl()).toBe(piece);

    await userEvent.click(canvas.getByRole('button', { name: 'Tout voir' }));
    await expect(await litControl()).toBe(piece);
  },
};

export const ClearOfAQuestion: StoryObj = {
  parameters: { isTable: true },
  globals: atSize('desktop'),
  render: () => <GameScreen game={megawatt} {...view} lit={action} onAction={onAction} />,
  async play() {
    await userEvent.click(await litControl());
    await waitFor(async () => expect(await litControl()).toHaveAttribute('data-control', 'yes'));
    const { top } = (await litControl()).getBoundingClientRect();
    const arrow = (): Element | null => document.querySelector('[data-ring] svg');
    await waitFor(() => expect(arrow()?.getBoundingClientRect().top).toBeGreaterThan(top));
  },
};
