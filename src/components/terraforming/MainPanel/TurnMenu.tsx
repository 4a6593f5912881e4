import type { ReactElement } from 'react';
import { plural } from '../../../catalogue/french';
import { quantity } from '../../../catalogue/terraforming/words';
import { isAllowed, kindOf, ofKind } from '../../../protocol/action';
import type { TerraformingAction } from '../../../protocol/terraforming';
import { reasonOf } from '../../frame/offers';
import { myPosition } from '../../frame/players';
import { Button } from '../../ui/Button/Button';
import { Choice } from '../../ui/Choice/Choice';
import { gameIcon } from '../../ui/gameIcon';
import { Scene } from '../../ui/Scene/Scene';
import { GameCard } from '../GameCard/GameCard';
import { Gauges } from '../Gauges/Gauges';
import { type Look, THING_LOOKS, AWARD_LOOK } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import { type TerraformingPanelProps, labelOf } from '../view';
import { KINDS, type SubScreen, endsTurnOnly } from './kinds';
import styles from './MainPanel.module.scss';

const KEY_LOOKS = {
  activations: { color: '#7CC4F5', icon: gameIcon('gears') },
  projects: { color: '#D3A172', icon: gameIcon('crane') },
  plant: { color: '#86D464', icon: gameIcon('pine-tree') },
  sell: { color: '#FFD34E', icon: gameIcon('two-coins') },
};

export interface TurnMenuProps extends TerraformingPanelProps {
  onOpen: (screen: SubScreen) => void;
}

export function TurnMenu({ actions, onChoose, onOpen, ...view }: TurnMenuProps): ReactElement {
  const { state, userId } = view;
  const { board } = state;
  const allowed = (kind: keyof typeof KINDS): TerraformingAction[] =>
    ofKind(actions, KINDS[kind]).filter(isAllowed);
  const [cards, activations, projects, milestones, awards] = [
    allowed('cards'),
    allowed('activations'),
    allowed('projects'),
    allowed('milestones'),
    allowed('awards'),
  ];
  const [pass] = allowed('pass');
  const others = actions.filter((action) => !Object.values<string>(KINDS).includes(kindOf(action)));
  const isEnding = board?.stage === 'greeneries';
  const cheapest = Math.min(...ofKind(actions, KINDS.projects).map(({ cost = 11 }) => cost));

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
    const [offer] = ofKind(actions, KINDS[kind]);
    const detail = offer && (reasonOf(offer) ?? quantity(offer.cost ?? 8, kind));
    return key(label, look, detail, allowed(kind).length > 0, () => offer && onChoose(offer));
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
          {cards.slice(0, 3).map(({ cardId = '' }) => (
            <GameCard key={cardId} id={cardId} width={72} thumbnail />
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
          allowed('sell').length > 0,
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
      {others.map((action, index) => (
        <Choice
          key={index}
          title={labelOf(action)}
          disabled={!isAllowed(action)}
          onClick={() => onChoose(action)}
        />
      ))}
      <Button className={styles.pass} disabled={!pass} onClick={() => pass && onChoose(pass)}>
        Passer{' '}
        {board && !isEnding && (
          <small>{endsTurnOnly(state) ? 'finit votre tour' : 'pour la génération'}</small>
        )}
      </Button>
    </div>
  );
}
