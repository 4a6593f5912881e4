import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { expect } from 'storybook/test';
import { CARDS } from '../../../catalogue/sevenWonders/cards';
import { WONDERS } from '../../../catalogue/sevenWonders/wonders';
import { wonderName } from '../../../catalogue/sevenWonders/words';
import { FACES } from '../../../protocol/sevenWonders';
import { atSize } from '../../stories/screens';
import { CARD_ART, WONDER_ART } from '../art';
import { useText } from '../text';
import { WonderBanner } from '../WonderBanner/WonderBanner';
import { GameCard } from './GameCard';

const meta = {
  title: 'Seven Wonders/Cards/Gallery',
  parameters: { stage: 'screen' },
  globals: atSize('desktop'),
} satisfies Meta;
export default meta;
type Story = StoryObj<typeof meta>;

const grid = (width: number): object => ({
  display: 'grid',
  gridTemplateColumns: `repeat(auto-fill, min(${width}px, 100%))`,
  justifyContent: 'center',
  gap: 12,
  padding: 16,
});

export const Gallery: Story = {
  render: () => (
    <div style={grid(160)}>
      {CARDS.map(({ id }) => (
        <GameCard key={id} id={id} width={160} />
      ))}
    </div>
  ),
  play: () => expect(Object.keys(CARD_ART).sort()).toEqual(CARDS.map(({ id }) => id).sort()),
};

function EveryWonder(): ReactElement {
  const t = useText();
  return (
    <div style={grid(336)}>
      {WONDERS.flatMap(({ id }) =>
        FACES.map((face) => (
          <WonderBanner
            key={id + face}
            wonder={{ idname: id, name: wonderName(t, id) }}
            face={face}
            caption={t('face', { face })}
          />
        )),
      )}
    </div>
  );
}

export const Wonders: Story = {
  render: () => <EveryWonder />,
  play: () => expect(Object.keys(WONDER_ART)).toEqual(WONDERS.map(({ id }) => id)),
};

/** Written, not recorded: a card of another server, whose picture fails to load. */
export const UnknownCard: Story = {
  parameters: { showsFrench: 'A card that the catalogue lacks is shown as it was sent.' },
  render: () => (
    <GameCard id="PUITS" building={{ idname: 'PUITS', name: 'Puits', description: '3 points.' }} />
  ),
  play: async ({ canvas }) =>
    expect(await canvas.findByRole('img', { name: 'Puits. 3 points.' })).toBeVisible(),
};
