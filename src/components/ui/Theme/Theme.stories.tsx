import type { Meta, StoryObj } from '@storybook/react-vite';
import { Theme } from './Theme';

const meta = {
  title: 'UI/Themes/Theme',
  component: Theme,
  parameters: {
    usage: {
      when: 'Around a part of a page, to give it a game’s or the portal’s colours and fonts.',
      do: 'Set `lang` when the text inside is in another language than the page.',
      dont: 'Copy a theme’s colour into a style sheet. Read its variable.',
    },
  },
  args: {
    name: 'portal',
    children: <p style={{ padding: 16 }}>Choose a theme in the controls.</p>,
  },
} satisfies Meta<typeof Theme>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Portal: Story = {};
