import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import type { TerraformingAction } from '../../../protocol/terraforming';
import { offerAmong } from '../../stories/moments';
import { moments } from '../moments';
import { ExchangePanel } from './ExchangePanel';

const meta = {
  title: 'Terraforming/Panels/ExchangePanel',
  component: ExchangePanel,
  parameters: { stage: 'panel' },
  args: { onChoose: fn() },
} satisfies Meta<typeof ExchangePanel>;
export default meta;
type Story = StoryObj<typeof meta>;

/** The stepper starts at its most. One less must choose the offer that `matches`. */
function exchangesOneLess(
  matches: (action: TerraformingAction) => boolean,
): NonNullable<Story['play']> {
  return async ({ args, canvas, userEvent }) => {
    await expect(canvas.getByRole('button', { name: 'Quantité : plus' })).toHaveAttribute(
      'aria-disabled',
      'true',
    );
    await userEvent.click(canvas.getByRole('button', { name: 'Quantité : moins' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Échanger' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(offerAmong(args.actions, matches));
  };
}

function exchangesOrAdds(matches: (action: TerraformingAction) => boolean): Story['play'] {
  return async (context) => {
    const { args, canvas, userEvent } = context;
    await exchangesOneLess(matches)(context);
    await userEvent.click(canvas.getByRole('button', { name: /^Ajouter/ }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(args.actions[0]);
  };
}

export const InfrastructureElectrique: Story = {
  args: moments.panel('infrastructure-electrique'),
  tags: ['phase:INFRASTRUCTURE_ELECTRIQUE'],
  play: exchangesOneLess((action) => action.nbEnergy === 7),
};

export const Isolation: Story = {
  args: moments.panel('isolation'),
  tags: ['phase:ISOLATION'],
  play: exchangesOneLess((action) => action.nbHeatProduction === 3),
};

export const NavetteTitan: Story = {
  args: moments.panel('navette-titan'),
  tags: ['phase:NAVETTE_TITAN'],
  play: exchangesOrAdds((action) => action.flotteur === 3),
};

export const BacteriesSulfoOxydantes: Story = {
  args: moments.panel('bacteries-sulfo-oxydantes'),
  tags: ['phase:BACTERIES_SULFO_OXYDANTES'],
  play: exchangesOrAdds((action) => action.microbes === 2),
};
