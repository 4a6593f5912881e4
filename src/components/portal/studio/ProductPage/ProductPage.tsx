import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { Scene, type SceneProps } from '../../../ui/Scene/Scene';
import { useText } from '../../text/language';
import { PRODUCT_TEXT } from '../../text/products';
import { STUDIO_TEXT } from '../../text/studio';
import { Downloads, type DownloadsProps } from '../Downloads/Downloads';
import { Gallery, type GalleryProps } from '../Gallery/Gallery';
import { type Product, PRODUCTS } from '../products';
import styles from './ProductPage.module.scss';

export interface ProductPageProps extends Omit<DownloadsProps, 'size'>, GalleryProps {}

const FEATURE_ART: Record<Product, Pick<SceneProps, 'sky' | 'subject'>[]> = {
  killingZeus: [
    { sky: 'violet', subject: gameIcon('poker-hand') },
    { sky: 'rose', subject: gameIcon('spartan-helmet') },
    { sky: 'azure', subject: gameIcon('greek-temple') },
  ],
  ultraMyth: [
    { sky: 'teal', subject: gameIcon('hydra') },
    { sky: 'ember', subject: gameIcon('mounted-knight') },
    { sky: 'leaf', subject: gameIcon('trophy-cup') },
  ],
};

/** The page of one of the studio's two games. */
export function ProductPage({ pictures, ...downloads }: ProductPageProps): ReactElement {
  const text = useText(PRODUCT_TEXT);
  const studio = useText(STUDIO_TEXT);
  const { product } = downloads;
  const { title, art, ground, device } = PRODUCTS[product];
  return (
    <div className={styles.page}>
      <div className={styles.hero} style={{ background: ground }}>
        <img src={art} alt="" width="660" height="500" />
        <div>
          <small>{device === 'phone' ? text.onMobile : text.onDesktop}</small>
          <h1>{title}</h1>
          <p>{studio[product]}</p>
          <Downloads {...downloads} />
        </div>
      </div>
      <ul className={styles.features}>
        {text[product].map(([feature, sentence], index) => (
          <li key={feature}>
            <Scene sky="violet" {...FEATURE_ART[product][index]} seed={index} ratio={2.4} />
            <h2>{feature}</h2>
            <p>{sentence}</p>
          </li>
        ))}
      </ul>
      <Gallery pictures={pictures} />
    </div>
  );
}
