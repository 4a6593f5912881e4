import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { moments } from '../moments';
import { AgesChoicePanel } from './AgesChoicePanel';

const meta = {
  title: 'Through the Ages/Panels/AgesChoicePanel',
  component: AgesChoicePanel,
  tags: ['full'],
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof AgesChoicePanel>;
export default meta;
type Story = StoryObj<typeof meta>;

/** Checks that the panel says `text`, and that each offer's button reports it. */
function answers(text: RegExp): Story['play'] {
  return async ({ args, canvas, canvasElement, userEvent }) => {
    await expect(canvasElement).toHaveTextContent(text);
    for (const action of args.actions) {
      await userEvent.click(
        canvas.getByRole('button', { name: (name) => name.startsWith(action.name ?? '?') }),
      );
      await expect(args.onChoose).toHaveBeenLastCalledWith(action);
    }
  };
}

export const Defence: Story = {
  tags: ['phase:DEFENCE'],
  args: moments.panel('defence'),
  play: answers(/joueur2 Force 5 joueur1 Force 0/),
};

export const Pact: Story = {
  tags: ['phase:PACT'],
  args: moments.panel('pact'),
  play: answers(/côté A.*côté B/),
};

export const Bid: Story = {
  tags: ['phase:BID'],
  args: moments.panel('bid'),
  play: answers(/Miser 2 En cas de victoire, /),
};

export const Colonise: Story = {
  tags: ['phase:COLONISE'],
  args: moments.panel('colonise'),
  play: answers(/Envoyez une force de 3/),
};

export const FreeAction: Story = {
  tags: ['phase:CHOICE'],
  args: moments.panel('free-action'),
  play: answers(/Une action vous est offerte/),
};

export const LoseAWorker: Story = {
  tags: ['phase:CHOICE'],
  args: moments.panel('lose-worker'),
  play: answers(/de Fer Ressources par tour −2/),
};

export const Mix: Story = {
  tags: ['phase:CHOICE'],
  args: moments.panel('mix'),
  play: answers(/Choisissez votre gain/),
};

export const Raid: Story = {
  tags: ['phase:CHOICE'],
  args: moments.panel('raid'),
  play: answers(/quoi détruire chez joueur2/),
};
