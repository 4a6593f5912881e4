import type { Meta, StoryObj } from '@storybook/react-vite';
import { asks, inConfirmation } from '../../stories/questions';
import { moments } from '../moments';
import { AgesQuestion } from './AgesQuestion';

const meta = {
  title: 'Through the Ages/Confirmations/AgesQuestion',
  component: AgesQuestion,
  decorators: [inConfirmation],
} satisfies Meta<typeof AgesQuestion>;
export default meta;

export const Build: StoryObj<typeof meta> = {
  args: moments.question('first-turn'),
  play: asks(/Construire une mine \?.*2 ressources/),
};
