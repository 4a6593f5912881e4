import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { refuseAtTable } from '../../../catalogue/table/phrases';
import type { Chat } from '../../frame/chat';
import { moments } from '../../megawatt/moments';
import { CHAT } from '../../stories/room';
import { TableChat } from './TableChat';

const meta = {
  title: 'Frame/Room/TableChat',
  component: TableChat,
  parameters: { stage: 'screen' },
  args: { ...moments.view('intro'), ...CHAT, isOpen: true, onClose: fn() },
} satisfies Meta<typeof TableChat>;
export default meta;
type Story = StoryObj<typeof meta>;

const field = (): HTMLElement => screen.getByRole('textbox', { name: 'Votre message' });

export const Talking: Story = {
  async play({ args, userEvent }) {
    await expect(screen.getByRole('log')).toHaveTextContent('joueur2 20:32<b>42</b> Elektro?!');
    await expect(args.onRead).toHaveBeenCalledWith(3);
    await userEvent.type(field(), ' Ok {Enter}');
    await expect(args.onSend).toHaveBeenLastCalledWith({ text: 'Ok' });
    await waitFor(() => expect(field()).toHaveValue(''));
    await userEvent.click(screen.getByRole('button', { name: /^Merci/ }));
    await expect(args.onSend).toHaveBeenLastCalledWith({ text: 'Merci\u00a0!', quick: 'thanks' });
  },
};

export const ARefusalKeepsTheText: Story = {
  tags: ['full'],
  args: {
    onSend: fn<Chat['onSend']>(async () =>
      refuseAtTable('TooManyMessages', 'refused.tooManyMessages'),
    ),
  },
  async play({ userEvent }) {
    await userEvent.type(field(), 'Ok{Enter}');
    await expect(await screen.findByRole('alert')).toHaveTextContent('Trop de messages');
    await expect(field()).toHaveValue('Ok');
  },
};

export const TooLong: Story = {
  tags: ['full'],
  async play({ args, userEvent }) {
    await userEvent.click(field());
    await userEvent.paste('x'.repeat(502));
    await userEvent.keyboard('{Enter}');
    await expect(screen.getByRole('alert')).toHaveTextContent('2 caractères de trop');
    await expect(args.onSend).not.toHaveBeenCalled();
  },
};

export const Muting: Story = {
  tags: ['full'],
  args: { muted: ['seat-2'] },
  async play({ args, userEvent }) {
    await expect(screen.getByRole('log')).toHaveTextContent('1 message masqué');
    await expect(screen.getByRole('log')).not.toHaveTextContent('Elektro');
    await userEvent.click(screen.getByRole('button', { name: 'Sourdine' }));
    await userEvent.click(screen.getByRole('checkbox', { name: 'Tout le monde' }));
    await expect(args.onMute).toHaveBeenLastCalledWith(['seat-2', 'seat-3']);
    await userEvent.click(screen.getByRole('checkbox', { name: 'joueur2' }));
    await expect(args.onMute).toHaveBeenLastCalledWith([]);
  },
};

export const ClosedItShowsTheLatestUnread: Story = {
  tags: ['full'],
  args: { isOpen: false, muted: ['seat-3'] },
  async play({ args, canvas }) {
    await expect(canvas.getByRole('status')).toHaveTextContent('Elektro');
    await expect(args.onRead).not.toHaveBeenCalled();
  },
};

export const Empty: Story = {
  tags: ['full'],
  args: { messages: [] },
  async play() {
    await expect(await screen.findByText(/^Personne n’a encore rien dit/)).toBeInTheDocument();
  },
};
