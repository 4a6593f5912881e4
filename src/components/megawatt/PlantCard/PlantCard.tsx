import type { CSSProperties, ReactElement } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import { findPlant, type PlantKind } from '../../../catalogue/megawatt/plants';
import { describePlant } from '../../../catalogue/megawatt/words';
import { AssetCard } from '../../ui/AssetCard/AssetCard';
import { Glyph } from '../../ui/Glyph/Glyph';
import { Scene, type SceneProps } from '../../ui/Scene/Scene';
import { Token, type TokenProps } from '../../ui/Token/Token';
import { FUEL_LOOKS, Houses } from '../pieces/pieces';
import { useText } from '../text';
import styles from './PlantCard.module.scss';

interface Look extends Pick<SceneProps, 'sky' | 'subject'> {
  tokens: Pick<TokenProps, 'color' | 'icon'>[];
}

export const PLANT_LOOKS: Record<PlantKind, Look> = {
  COAL: { sky: 'teal', subject: gameIcon('factory'), tokens: [FUEL_LOOKS.COAL] },
  OIL: { sky: 'rose', subject: gameIcon('oil-rig'), tokens: [FUEL_LOOKS.OIL] },
  HYBRID: {
    sky: 'ember',
    subject: gameIcon('refinery'),
    tokens: [FUEL_LOOKS.COAL, FUEL_LOOKS.OIL],
  },
  WASTE: { sky: 'olive', subject: gameIcon('chimney'), tokens: [FUEL_LOOKS.WASTE] },
  URANIUM: { sky: 'violet', subject: gameIcon('nuclear-plant'), tokens: [FUEL_LOOKS.URANIUM] },
  GREEN: {
    sky: 'azure',
    subject: gameIcon('wind-turbine'),
    tokens: [{ color: '#9AE08A', icon: gameIcon('wind-turbine') }],
  },
  FUSION: {
    sky: 'leaf',
    subject: gameIcon('tesla-coil'),
    tokens: [{ color: '#8EDDF0', icon: gameIcon('atom') }],
  },
};

export interface PlantCardProps {
  /** The plant's number. One that the catalogue lacks is fetched as a picture. */
  price: number;
  /** In pixels. By default the `--card-width` around it, else 112. */
  width?: number;
}

export function PlantCard({ price, width }: PlantCardProps): ReactElement {
  const t = useText();
  const plant = findPlant(price);
  if (!plant)
    return (
      <AssetCard
        game="megawatt"
        kind="plants"
        id={price}
        title={t('plant.name', { plant: price })}
        width={width}
        thumbnail
      />
    );
  const { tokens, ...picture } = PLANT_LOOKS[plant.kind];
  return (
    <span
      role="img"
      aria-label={describePlant(t, plant)}
      className={styles.plant}
      data-square
      style={{ '--card-width': width && `${width}px` } as CSSProperties}
    >
      <Scene
        {...picture}
        seed={price}
        terrain={plant.kind === 'GREEN' ? 'hills' : 'city'}
        ratio={1.28}
        sunAt={0.58}
        className={styles.picture}
      />
      <b className={styles.number}>{price}</b>
      <span className={styles.recipe}>
        {plant.burns > 0 && <b>{plant.burns}</b>}
        {tokens.map((token) => (
          <Token key={token.color} {...token} />
        ))}
        <Glyph name="arrow" />
        <Houses count={plant.houses} of="powered" />
      </span>
    </span>
  );
}
