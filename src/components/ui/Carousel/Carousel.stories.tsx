import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactElement, useState } from 'react';
import { expect, fireEvent, fn, screen, spyOn, waitFor } from 'storybook/test';
import { Panel } from '../../frame/Panel/Panel';
import { ANCIENT_CARD, MARS_CARD } from '../../stories/cards';
import { Card } from '../Card/Card';
import { Carousel, type CarouselProps } from './Carousel';

const meta = {
  title: 'UI/Pieces/Carousel',
  component: Carousel,
  parameters: {
    usage: {
      when: 'To choose among cards that must be read at full size, on a phone.',
      do: 'Keep the button that acts on the current card outside it, in the panel’s dock.',
      dont: 'Use it for options that must be compared at a glance. List them with `Choice`.',
    },
    stage: 'panel',
  },
  // Its slides run into the gutters of the panel around it.
  decorators: (Story) => (
    <Panel title="Your hand">
      <Story />
    </Panel>
  ),
  args: {
    label: 'Your hand',
    index: 1,
    onIndexChange: fn(),
    children: [ANCIENT_CARD, MARS_CARD, ANCIENT_CARD].map((card, key) => (
      <Card key={key} {...card} />
    )),
  },
} satisfies Meta<typeof Carousel>;
export default meta;
type Story = StoryObj<typeof meta>;

function Leafed(args: CarouselProps): ReactElement {
  const [index, setIndex] = useState(args.index);
  function follow(next: number): void {
    args.onIndexChange(next);
    setIndex(next);
  }
  return <Carousel {...args} index={index} onIndexChange={follow} />;
}

const viewport = (): HTMLElement => screen.getByRole('group', { name: 'Scroll' });
const pause = (ms: number): Promise<void> => new Promise((waited) => setTimeout(waited, ms));

function middleOf(element: Element): number {
  const { x, width } = element.getBoundingClientRect();
  return x + width / 2;
}

/** How far a slide is to the right of the middle. */
const offsetOf = (at: number): number =>
  middleOf(viewport().querySelectorAll('[data-side]')[at] as Element) - middleOf(viewport());

const restsOn = (at: number): Promise<void> =>
  waitFor(
    async () => {
      const offset = offsetOf(at);
      await pause(300);
      await expect(offsetOf(at)).toBe(offset);
      await expect(Math.abs(offset)).toBeLessThan(1);
    },
    { timeout: 20_000 },
  );

/** Embla is fetched with the first carousel, and then places its track. */
const swipingIsOn = (): Promise<void> =>
  waitFor(() => expect(viewport().firstElementChild?.getAttribute('style')).toMatch(/translate/), {
    timeout: 20_000,
  });

/** Drags a slide to the middle with the mouse, and lets go once it is still. */
async function dragTo(at: number): Promise<void> {
  await swipingIsOn();
  const clientX = middleOf(viewport());
  const end = { clientX: clientX - offsetOf(at) };
  await fireEvent.mouseDown(viewport(), { clientX });
  await fireEvent.mouseMove(viewport(), end);
  await pause(200);
  await fireEvent.mouseUp(viewport(), end);
  await fireEvent.click(viewport(), end);
  await restsOn(at);
}

export const Swiped: Story = {
  async play({ args }) {
    await restsOn(1);
    await dragTo(0);
    await expect(args.onIndexChange).toHaveBeenLastCalledWith(0);
  },
};

/** A slow phone pauses on its way to a slide, and that must not pass for the end of a swipe. */
export const StalledOnItsWay: Story = {
  args: { index: 0 },
  render: (args) => <Leafed {...args} />,
  async play({ args, canvas, userEvent }) {
    await swipingIsOn();
    const frames = spyOn(window, 'requestAnimationFrame').mockReturnValue(0);
    await userEvent.click(canvas.getByRole('button', { name: 'Next' }));
    await pause(200);
    frames.mockRestore();
    await expect(canvas.getByText('2 of 3')).toBeVisible();
    await expect(args.onIndexChange).toHaveBeenCalledOnce();

    await dragTo(0);
    await expect(await canvas.findByText('1 of 3')).toBeVisible();
  },
};

export const ThreeCards: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Next' }));
    await expect(args.onIndexChange).toHaveBeenLastCalledWith(2);
    const [first] = viewport().querySelectorAll('[data-side]');
    await userEvent.click(first as HTMLElement);
    await expect(args.onIndexChange).toHaveBeenLastCalledWith(0);
  },
};
