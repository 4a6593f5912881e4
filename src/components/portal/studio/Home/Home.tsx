import type { ReactElement, ReactNode } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { GAMES } from '../../../../catalogue/games';
import { GAME_KEYS, type GameKey } from '../../../../protocol/games';
import { usePortalText } from '../../../language/catalogue';
import { hasLesson, learnPath } from '../../../lesson/learnPath';
import { Button } from '../../../ui/Button/Button';
import { Glyph } from '../../../ui/Glyph/Glyph';
import { Icon } from '../../../ui/Icon/Icon';
import { STUDIO_TEXT } from '../../text/studio/text';
import horizon from '../art/horizon.svg';
import { type Product, PRODUCTS } from '../products';
import { HeroCards } from './HeroCards';
import styles from './Home.module.scss';

export interface HomeProps {
  /** The games whose guided game is offered. All five by default. */
  gamekeys?: readonly GameKey[];
  /** The studio's name, over the headline. */
  name?: string;
  /** What the signed-in user should see first. */
  banners?: ReactNode;
}

function Promo({ product }: { product: Product }): ReactElement {
  const t = usePortalText(STUDIO_TEXT);
  const { title, href, art, ground, device, outlets } = PRODUCTS[product];
  return (
    <article className={styles.promo} style={{ background: ground }} aria-label={title}>
      <img src={art} alt="" width="660" height="500" />
      <div>
        <h2>{title}</h2>
        <p>{t(`pitch.${product}`)}</p>
        <small>
          <Glyph name={device} size={16} /> {outlets}
        </small>
      </div>
      <Button variant="primary" href={href}>
        {t('discover')} <Glyph name="arrow" />
      </Button>
    </article>
  );
}

export function Home({ name, banners, gamekeys = GAME_KEYS }: HomeProps): ReactElement {
  const t = usePortalText(STUDIO_TEXT);
  const taught = gamekeys.filter(hasLesson);
  return (
    <>
      <div className={styles.hero}>
        <img src={horizon} alt="" className={styles.horizon} />
        <div className={styles.banners}>{banners}</div>
        <div className={styles.stage}>
          <div className={styles.words}>
            <small>{name ?? t('eyebrow')}</small>
            <h1>{t('headline')}</h1>
            <p>{t('intro')}</p>
            <div>
              <Button variant="primary" href="/board-games">
                <Icon src={gameIcon('rolling-dices')} size={28} /> {t('joinATable')}
              </Button>
              <Button href="#games">{t('ourGames')}</Button>
            </div>
          </div>
          <HeroCards />
        </div>
      </div>
      {taught.length > 0 && (
        <nav aria-labelledby="learn" className={styles.learn}>
          <h2 id="learn">{t('learn')}</h2>
          {taught.map((key) => (
            <Button key={key} size="small" href={learnPath(key)}>
              {GAMES[key].title}
            </Button>
          ))}
        </nav>
      )}
      <div id="games" className={styles.promos}>
        <Promo product="killingZeus" />
        <Promo product="ultraMyth" />
      </div>
    </>
  );
}
