import type { ReactElement } from 'react';
import { plural } from '../../../catalogue/french';
import { myPosition } from '../../frame/players';
import { Section } from '../../frame/Section/Section';
import { FuelAmounts } from '../pieces/pieces';
import { PlantRow } from '../PlantRow/PlantRow';
import type { MegawattViewProps } from '../view';

/** CENTRALE: the plants on sale, those to come, and the viewer's own. */
export function PlantsTab(view: MegawattViewProps): ReactElement {
  const { availablePlants = [], futurePlants = [], board } = view.state;
  const me = myPosition(view);
  return (
    <>
      <Section
        title="Centrales disponibles"
        empty={availablePlants.length === 0 && 'Le marché est vide.'}
      >
        <PlantRow plants={availablePlants.map(({ price }) => price)} />
      </Section>
      <Section
        title="Centrales à venir"
        aside={
          board &&
          (board.step3Drawn
            ? 'La carte Âge III est tirée'
            : `Pioche : ${plural(board.pileSize, 'carte')}`)
        }
        empty={futurePlants.length === 0 && 'Toutes les centrales du marché sont disponibles.'}
      >
        <PlantRow plants={futurePlants.map(({ price }) => price)} />
      </Section>
      {me && (
        <Section
          title="Vos centrales"
          aside={<FuelAmounts fuel={me.fuel} />}
          empty={me.plants.length === 0 && 'Vous n’en avez pas encore.'}
        >
          <PlantRow plants={me.plants} />
        </Section>
      )}
    </>
  );
}
