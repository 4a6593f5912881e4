import { type Plant, PLANTS, UNUSED_PLANT } from '../../../catalogue/megawatt/plants';
import type { CardFamily, ListedCard } from '../../manual/manual';
import { PlantCard } from '../PlantCard/PlantCard';
import type { Text } from '../text';
import type { Prose } from './text';

function listed(t: Text, p: Prose, { price, kind, burns, houses }: Plant): ListedCard {
  const picture = <PlantCard price={price} />;
  const facts = p('plant', { kind: t(`kind.${kind}`) });
  return {
    id: String(price),
    name: t('plant.name', { plant: price }),
    facts: price === UNUSED_PLANT ? `${facts} · ${p('plant.unused')}` : facts,
    text:
      kind === 'GREEN' || kind === 'FUSION'
        ? p('plant.free', { houses })
        : p('plant.burning', { fuel: t(`amount.${kind}`, { count: burns }), houses }),
    picture,
    enlarged: picture,
  };
}

export function familiesOf(t: Text, p: Prose): CardFamily[] {
  return (['COAL', 'OIL', 'HYBRID', 'WASTE', 'URANIUM', 'GREEN'] as const).map((family) => ({
    name: family === 'HYBRID' || family === 'GREEN' ? p(`family.${family}`) : t(`fuel.${family}`),
    cards: PLANTS.filter(({ kind }) => (kind === 'FUSION' ? 'GREEN' : kind) === family).map(
      (plant) => listed(t, p, plant),
    ),
  }));
}
