import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { usePortalText } from '../../../language/catalogue';
import { Scene } from '../../../ui/Scene/Scene';
import { PRODUCT_TEXT } from '../../text/products/text';
import { STUDIO_TEXT } from '../../text/studio/text';
import { Downloads, type DownloadsProps } from '../Downloads/Downloads';
import { Gallery, type GalleryProps } from '../Gallery/Gallery';
import { PRODUCTS } from '../products';
import styles from './ProductPage.module.scss';

export interface ProductPageProps extends Omit<DownloadsProps, 'size'>, GalleryProps {}

const FEATURES = {
  killingZeus: [
    { id: 'deck', sky: 'violet', subject: gameIcon('poker-hand') },
    { id: 'tactics', sky: 'rose', subject: gameIcon('spartan-helmet') },
    { id: 'runs', sky: 'azure', subject: gameIcon('greek-temple') },
  ],
  ultraMyth: [
    { id: 'realTime', sky: 'teal', subject: gameIcon('hydra') },
    { id: 'online', sky: 'ember', subject: gameIcon('mounted-knight') },
    { id: 'ranking', sky: 'leaf', subject: gameIcon('trophy-cup') },
  ],
} as const;

/** The page of one of the studio's two games. */
export function ProductPage({ pictures, ...downloads }: ProductPageProps): ReactElement {
  const t = usePortalText(PRODUCT_TEXT);
  const studio = usePortalText(STUDIO_TEXT);
  const { product } = downloads;
  const { title, art, ground, device } = PRODUCTS[product];
  return (
    <div className={styles.page}>
      <div className={styles.hero} style={{ background: ground }}>
        <img src={art} alt="" width="660" height="500" />
        <div>
          <small>{device === 'phone' ? t('onMobile') : t('onDesktop')}</small>
          <h1>{title}</h1>
          <p>{studio(`pitch.${product}`)}</p>
          <Downloads {...downloads} />
        </div>
      </div>
      <ul className={styles.features}>
        {FEATURES[product].map(({ id, ...scene }, index) => (
          <li key={id}>
            <Scene {...scene} seed={index} ratio={2.4} />
            <h2>{t(`feature.${id}.title`)}</h2>
            <p>{t(`feature.${id}.text`)}</p>
          </li>
        ))}
      </ul>
      <Gallery pictures={pictures} />
    </div>
  );
}
