import type { ReactElement } from 'react';
import { plural } from '../../../catalogue/french';
import { gameIcon } from '../../../catalogue/gameIcon';
import { only } from '../../../catalogue/moves';
import { labelOf, likelyCostOf } from '../../../catalogue/terraforming/moves';
import { quantity } from '../../../catalogue/terraforming/words';
import { isAllowed } from '../../../protocol/action';
import { reasonOf } from '../../frame/offers';
import { myPosition } from '../../frame/players';
import { Button } from '../../ui/Button/Button';
import { Choice } from '../../ui/Choice/Choice';
import { Scene } from '../../ui/Scene/Scene';
import { GameCard } from '../GameCard/GameCard';
import { Gauges } from '../Gauges/Gauges';
import { AWARD_LOOK, type Look, THING_LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import styles from './MainPanel.module.scss';
import { endsTurnOnly, type SubScreen, type TurnProps } from './turn';

const KEY_LOOKS = {
  activations: { color: '#7CC4F5', icon: gameIcon('gears') },
  projects: { color: '#D3A172', icon: gameIcon('crane') },
  plant: { color: '#86D464', icon: gameIcon('pine-tree') },
  sell: { color: '#FFD34E', icon: gameIcon('two-coins') },
};

export interface TurnMenuProps extends TurnProps {
  onOpen: (screen: SubScreen) => void;
}

export function TurnMenu({ offers, onChoose, onOpen, ...view }: TurnMenuProps): ReactElement {
  const { state, userId } = view;
  const { board } = state;
  const allowed = offers.filter(({ action }) => isAllowed(action));
  const cards = only(allowed, 'play');
  const activations = only(allowed, 'activate');
  const projects = only(allowed, 'project');
  const milestones = only(allowed, 'milestone');
  const awards = only(allowed, 'award');
  const [pass] = only(allowed, 'pass');
  const isEnding = board?.stage === 'greeneries';
  const cheapest = Math.min(...only(offers, 'project').map(likelyCostOf));

  const key = (
    label: string,
    look: Look,
    detail: string | undefined,
    isEnabled: boolean,
    onClick: () => void,
  ): ReactElement => (
    <Button className={styles.key} disabled={!isEnabled} onClick={onClick}>
      <span className={styles.disc}>
        <Piece look={look} round />
      </span>
      <span>
        {label} <small>{isEnding && !isEnabled ? 'Partie finie' : detail}</small>
      </span>
    </Button>
  );
  const conversion = (label: string, look: Look, kind: 'heat' | 'plant'): ReactElement => {
    const [offer] = only(offers, kind);
    const detail = offer && (reasonOf(offer.action) ?? quantity(likelyCostOf(offer), kind));
    return key(
      label,
      look,
      detail,
      only(allowed, kind).length > 0,
      () => offer && onChoose(offer.action),
    );
  };

  return (
    <div className={styles.menu}>
      <div className={styles.hero}>
        <Scene
          sky="rose"
          seed="Tharsis"
          subject={gameIcon('habitat-dome')}
          left={gameIcon('wind-turbine')}
          terrain="mesas"
          ratio={1.9}
          sunAt={0.72}
          className={styles.scene}
        />
        {board && (
          <p>
            {isEnding
              ? 'Dernières forêts'
              : `Génération ${board.generation} · NT ${myPosition(view)?.rating} · action ${board.actionsTaken + 1}/2`}
          </p>
        )}
        <h2>À vous de jouer !</h2>
      </div>
      {board && <Gauges parameters={board.parameters} />}
      <Button
        variant="primary"
        className={styles.play}
        disabled={cards.length === 0}
        onClick={() => onOpen('cards')}
      >
        <span>
          Jouer une carte <small>{plural(cards.length, 'carte jouable', 'cartes jouables')}</small>
        </span>
        <span className={styles.fan} aria-hidden>
          {cards.slice(0, 3).map(({ card }) => (
            <GameCard key={card} id={card} width={72} thumbnail />
          ))}
        </span>
      </Button>
      <div className={styles.keys}>
        {key(
          'Actions',
          KEY_LOOKS.activations,
          plural(activations.length, 'disponible'),
          activations.length > 0,
          () => onOpen('activations'),
        )}
        {key(
          'Projets',
          KEY_LOOKS.projects,
          cheapest < Infinity ? `Dès ${cheapest} M€` : undefined,
          projects.length > 0,
          () => onOpen('projects'),
        )}
        {conversion('Chauffer', THING_LOOKS.heat, 'heat')}
        {conversion('Planter', KEY_LOOKS.plant, 'plant')}
        {key(
          'Vendre',
          KEY_LOOKS.sell,
          `${plural(state.hands?.[userId]?.length ?? 0, 'carte')} en main`,
          only(allowed, 'sell').length > 0,
          () => onOpen('sell'),
        )}
        {key(
          'Obj/Rec',
          AWARD_LOOK,
          milestones.length > 0
            ? plural(milestones.length, 'objectif atteint', 'objectifs atteints')
            : awards.length > 0
              ? plural(awards.length, 'récompense')
              : 'Rien à prendre',
          milestones.length + awards.length > 0,
          () => onOpen('goals'),
        )}
      </div>
      {only(offers, 'other').map(({ action }, index) => (
        <Choice
          key={index}
          title={labelOf(action)}
          disabled={!isAllowed(action)}
          onClick={() => onChoose(action)}
        />
      ))}
      <Button
        className={styles.pass}
        disabled={!pass}
        onClick={() => pass && onChoose(pass.action)}
      >
        Passer{' '}
        {board && !isEnding && (
          <small>{endsTurnOnly(state) ? 'finit votre tour' : 'pour la génération'}</small>
        )}
      </Button>
    </div>
  );
}
