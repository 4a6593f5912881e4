import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { usePortalText } from '../../../language/catalogue';
import { Card } from '../../../ui/Card/Card';
import { Scene } from '../../../ui/Scene/Scene';
import { Token } from '../../../ui/Token/Token';
import { STUDIO_TEXT } from '../../text/studio/text';
import pieces from '../art/pieces.svg';
import styles from './Home.module.scss';

const STONE = <Token round color="#CFCFD6" icon={gameIcon('stone-block')} />;

/** Three cards as decoration. They have their own text, so that the home page loads no game. */
export function HeroCards(): ReactElement {
  const t = usePortalText(STUDIO_TEXT);
  return (
    <div className={styles.cards} aria-hidden>
      <Card
        frame="gold"
        color="#0F6760"
        title={t('sphinx.title')}
        type={t('sphinx.type')}
        picture={
          <Scene
            sky="sand"
            seed="sphinx"
            terrain="dunes"
            subject={gameIcon('egyptian-sphinx')}
            left={gameIcon('palm-tree')}
          />
        }
        effect={
          <>
            +2 <Token round color="#FFD34E" icon={gameIcon('two-coins')} />
          </>
        }
        text={t('sphinx.text')}
        points={3}
      />
      <Card
        frame="gold"
        color="#1F56A0"
        title={t('aqueduct.title')}
        type={t('aqueduct.type')}
        ribbon={
          <>
            {STONE}
            {STONE}
            {STONE}
          </>
        }
        picture={
          <Scene
            sky="azure"
            seed="aqueduc"
            subject={gameIcon('aqueduct')}
            right={gameIcon('greek-temple')}
          />
        }
        effect={t('aqueduct.effect')}
        text={t('aqueduct.text')}
        points={5}
      />
      <Card
        color="#256B3A"
        title={t('dome.title')}
        type={t('dome.type')}
        cost={<Token color="#FFD34E">24</Token>}
        requirement={t('dome.requirement')}
        tags={<Token round color="#D9DDE8" icon={gameIcon('modern-city')} />}
        picture={
          <Scene
            sky="ember"
            seed="dome"
            terrain="mesas"
            subject={gameIcon('habitat-dome')}
            left={gameIcon('modern-city')}
            right={gameIcon('wind-turbine')}
          />
        }
        effect={
          <>
            −1 <Token color="#CFA0FF" icon={gameIcon('electric')} /> +3{' '}
            <Token color="#FFD34E">M€</Token>
          </>
        }
        text={t('dome.text')}
        points={1}
      />
      <img src={pieces} alt="" width="560" height="124" />
    </div>
  );
}
