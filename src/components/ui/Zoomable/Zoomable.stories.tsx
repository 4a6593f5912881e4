import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { Zoomable } from './Zoomable';
import { ZoomButtons } from './ZoomButtons';

const onPick = fn();

const meta = {
  title: 'UI/Controls/Zoomable',
  component: Zoomable,
  parameters: {
    usage: {
      when: 'Around a map that is too fine for a phone.',
      do: 'Start with the whole map in view.',
      dont: 'Put it around text or a list, which should scroll.',
    },
  },
  args: {
    Buttons: ZoomButtons,
    onZoom: fn(),
    children: (
      <svg role="img" aria-label="Map" viewBox="0 0 100 100" display="block" onClick={onPick}>
        {[48, 36, 24, 12].map((radius) => (
          <circle key={radius} cx="50" cy="50" r={radius} fill="var(--accent)" opacity="0.3" />
        ))}
      </svg>
    ),
  },
} satisfies Meta<typeof Zoomable>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ZoomedDraggedAndFitted: Story = {
  async play({ args, canvas, userEvent }) {
    onPick.mockClear();
    const target = canvas.getByRole('img', { name: 'Map' });
    const box = (): DOMRect => target.getBoundingClientRect();
    const whole = box();
    await userEvent.click(canvas.getByRole('button', { name: 'Zoom in' }));
    await waitFor(() => expect(box().width).toBeGreaterThan(whole.width * 1.4));

    await userEvent.pointer([
      { keys: '[MouseLeft>]', target, coords: { clientX: 100, clientY: 100 } },
      { coords: { clientX: 900, clientY: 100 } },
      { keys: '[/MouseLeft]' },
    ]);
    await expect(box().left).toBeCloseTo(whole.left, 0);
    await expect(onPick).not.toHaveBeenCalled();
    await userEvent.click(target);
    await expect(onPick).toHaveBeenCalledOnce();

    await userEvent.click(canvas.getByRole('button', { name: 'Show all' }));
    await waitFor(() => expect(box().width).toBe(whole.width));
    await expect(args.onZoom).toHaveBeenLastCalledWith(1);
  },
};
