import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { INVITED_TABLE } from '../../../stories/room';
import { JoinTable } from './JoinTable';

const meta = {
  title: 'Portal/Invitations/JoinTable',
  component: JoinTable,
  parameters: { stage: 'screen' },
  args: {
    table: INVITED_TABLE,
    loginHref: '/login',
    onSubmit: fn(),
    onResetError: fn(),
  },
} satisfies Meta<typeof JoinTable>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ANameAndASeat: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('heading')).toHaveAccessibleName(
      'joueur1 invites you to Terraforming',
    );
    await userEvent.click(canvas.getByRole('button', { name: 'Take a seat' }));
    await expect(canvas.getByRole('alert')).toHaveTextContent('Type the name');
    await userEvent.type(canvas.getByLabelText('Your name'), 'joueur2{Enter}');
    await expect(args.onSubmit).toHaveBeenCalledWith({ username: 'joueur2' });
    await expect(args.onSubmit).toHaveBeenCalledOnce();
    await expect(await canvas.findByText('Hellas')).toBeVisible();
  },
};

export const TheNameOfAnAccount: Story = {
  tags: ['full'],
  args: { error: 'UsernameAlreadyTaken' },
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByLabelText('Your name')).toHaveAccessibleDescription(
      /belongs to an account/,
    );
    await userEvent.type(canvas.getByLabelText('Your name'), 'x');
    await expect(args.onResetError).toHaveBeenCalled();
  },
};

export const SignedIn: Story = {
  tags: ['full'],
  args: { user: { username: 'joueur2', canPlay7wonders: true } },
  async play({ args, canvas, userEvent }) {
    await expect(canvas.queryByLabelText('Your name')).toBeNull();
    await userEvent.click(canvas.getByRole('button', { name: 'Take a seat' }));
    await expect(args.onSubmit).toHaveBeenCalledOnce();
  },
};

export const AGuestOfAnotherTable: Story = {
  tags: ['full'],
  args: { user: { username: 'joueur2', guest: true }, currentHref: '/megawatt/OTHER' },
  async play({ canvas }) {
    await expect(canvas.getByLabelText('Your name')).toHaveValue('joueur2');
    await expect(canvas.getByRole('link', { name: 'Back to my table' })).toHaveAttribute(
      'href',
      '/megawatt/OTHER',
    );
  },
};

export const Started: Story = {
  tags: ['full'],
  args: {
    table: { ...INVITED_TABLE, status: 'playing' },
    watchHref: '/terraforming/WRITTEN?watch',
  },
  async play({ canvas }) {
    await expect(canvas.getByText('The game has already started.')).toBeVisible();
    await expect(canvas.getByRole('link', { name: 'Watch the game' })).toBeVisible();
  },
};

export const NoGuestsHere: Story = {
  tags: ['full'],
  args: { table: { ...INVITED_TABLE, takesGuests: false } },
  async play({ canvas }) {
    await expect(canvas.getByText(/you need an account that may play/)).toBeVisible();
    await expect(canvas.queryByRole('button', { name: 'Take a seat' })).toBeNull();
  },
};
