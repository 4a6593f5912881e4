import type { Meta, StoryObj } from '@storybook/react-vite';
import { Notice } from './Notice';

const meta = {
  title: 'UI/Messages/Notice',
  component: Notice,
  args: { tone: 'error', children: 'Ce coup n’est plus proposé.' },
} satisfies Meta<typeof Notice>;
export default meta;
type Story = StoryObj<typeof meta>;

export const EveryTone: Story = {
  render: (args) => (
    <>
      <Notice {...args} />
      <Notice tone="warning">Reconnexion…</Notice>
      <Notice tone="success">Votre mot de passe a bien été changé</Notice>
    </>
  ),
};
