import type { ReactElement } from 'react';
import { myPosition } from '../../frame/players';
import { Section } from '../../frame/Section/Section';
import { FuelAmounts } from '../pieces/pieces';
import { PlantRow } from '../PlantRow/PlantRow';
import { useText } from '../text';
import type { MegawattViewProps } from '../view';

/** CENTRALE: the plants on sale, those to come, and the viewer's own. */
export function PlantsTab(view: MegawattViewProps): ReactElement {
  const t = useText();
  const { availablePlants = [], futurePlants = [], board } = view.state;
  const me = myPosition(view);
  return (
    <>
      <Section
        title={t('plants.current')}
        empty={availablePlants.length === 0 && t('plants.emptyMarket')}
      >
        <PlantRow plants={availablePlants.map(({ price }) => price)} />
      </Section>
      <Section
        title={t('plants.future')}
        aside={
          board &&
          (board.step3Drawn ? t('plants.step3') : t('plants.pile', { count: board.pileSize }))
        }
        empty={futurePlants.length === 0 && t('plants.allCurrent')}
      >
        <PlantRow plants={futurePlants.map(({ price }) => price)} />
      </Section>
      {me && (
        <Section
          title={t('plants.yours')}
          aside={<FuelAmounts fuel={me.fuel} />}
          empty={me.plants.length === 0 && t('plants.none')}
        >
          <PlantRow plants={me.plants} />
        </Section>
      )}
    </>
  );
}
