import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { expect, fn, userEvent } from 'storybook/test';
import { lesson } from '../../heliopolis/lesson';
import { Button } from '../../ui/Button/Button';
import { useLessonText } from '../text';
import { LessonCover } from './LessonCover';

const meta = {
  title: 'Frame/Learning/LessonCover',
  component: LessonCover,
  tags: ['full'],
  parameters: { stage: 'screen' },
  args: { gamekey: 'heliopolis', lesson, backHref: '/', onStepChange: fn() },
} satisfies Meta<typeof LessonCover>;
export default meta;
type Story = StoryObj<typeof meta>;

export const TheGoal: Story = {
  async play({ args, canvas }) {
    await expect(canvas.getByText('vous choisissez votre case')).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Commencer' }));
    await expect(args.onStepChange).toHaveBeenCalledWith(1);
  },
};

function SignUp(): ReactElement {
  return (
    <Button variant="primary" href="/signup">
      {useLessonText()('signUp')}
    </Button>
  );
}

export const TheEnd: Story = {
  args: { sequel: <SignUp /> },
  async play({ args, canvas }) {
    await expect(canvas.getByRole('link', { name: 'Lire les règles' })).toHaveAttribute(
      'href',
      '/rules/heliopolis',
    );
    await userEvent.click(canvas.getByRole('button', { name: 'Recommencer' }));
    await expect(args.onStepChange).toHaveBeenCalledWith(1);
  },
};
