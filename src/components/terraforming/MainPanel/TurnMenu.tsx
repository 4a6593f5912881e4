import type { ReactElement } from 'react';
import { gameIcon } from '../../../catalogue/gameIcon';
import { sum } from '../../../catalogue/lists';
import { only } from '../../../catalogue/moves';
import { parametersOf, stepsLeft } from '../../../catalogue/terraforming/figures';
import { likelyCostOf } from '../../../catalogue/terraforming/moves';
import { quantity } from '../../../catalogue/terraforming/words';
import { isAllowed } from '../../../protocol/action';
import type { TerraformingAction } from '../../../protocol/terraforming';
import { useOfferReader } from '../../frame/offers';
import { myPosition } from '../../frame/players';
import { Button } from '../../ui/Button/Button';
import { Choice } from '../../ui/Choice/Choice';
import { Scene } from '../../ui/Scene/Scene';
import { GameCard } from '../GameCard/GameCard';
import { Gauges } from '../Gauges/Gauges';
import { AWARD_LOOK, type Look, MILESTONE_LOOK, THING_LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import { useText } from '../text';
import { generationTitle, offerLabel } from '../view';
import styles from './MainPanel.module.scss';
import { endsTurnOnly, type SubScreen, type TurnProps } from './turn';

export const KEY_LOOKS = {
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
  const t = useText();
  const { reasonOf } = useOfferReader(t, state);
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
    /** The screen that it opens, or the move that it makes. */
    target: SubScreen | TerraformingAction | undefined,
  ): ReactElement => (
    <Button
      className={styles.key}
      disabled={!isEnabled}
      data-control={typeof target === 'string' ? `open:${target}` : target?.offerId}
      onClick={() => (typeof target === 'string' ? onOpen(target) : target && onChoose(target))}
    >
      <span className={styles.disc}>
        <Piece look={look} round />
      </span>
      <span>
        {label} <small>{isEnding && !isEnabled ? t('menu.over') : detail}</small>
      </span>
    </Button>
  );
  const conversion = (label: string, look: Look, kind: 'heat' | 'plant'): ReactElement => {
    const [offer] = only(offers, kind);
    const detail = offer && (reasonOf(offer.action) ?? quantity(t, likelyCostOf(offer), kind));
    return key(label, look, detail, only(allowed, kind).length > 0, offer?.action);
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
              ? t('lastGreeneries')
              : t('menu.status', {
                  generation: generationTitle(t, board),
                  rating: myPosition(view)?.rating ?? 0,
                  action: board.actionsTaken + 1,
                })}
          </p>
        )}
        <h2>{t('menu.title')}</h2>
      </div>
      {board && <Gauges board={board} />}
      <Button
        variant="primary"
        className={styles.play}
        disabled={cards.length === 0}
        data-control="open:cards"
        onClick={() => onOpen('cards')}
      >
        <span>
          {t('menu.play')} <small>{t('menu.playable', { count: cards.length })}</small>
        </span>
        <span className={styles.fan} aria-hidden>
          {cards.slice(0, 3).map(({ card }) => (
            <GameCard key={card} id={card} width={72} thumbnail />
          ))}
        </span>
      </Button>
      <div className={styles.keys}>
        {key(
          t('menu.actions'),
          KEY_LOOKS.activations,
          t('menu.available', { count: activations.length }),
          activations.length > 0,
          'activations',
        )}
        {key(
          t('menu.projects'),
          KEY_LOOKS.projects,
          cheapest < Infinity ? t('menu.from', { count: cheapest }) : undefined,
          projects.length > 0,
          'projects',
        )}
        {conversion(t('menu.heat'), THING_LOOKS.heat, 'heat')}
        {conversion(t('menu.plant'), KEY_LOOKS.plant, 'plant')}
        {key(
          t('do.sell'),
          KEY_LOOKS.sell,
          t('menu.inHand', { count: state.hands?.[userId]?.length ?? 0 }),
          only(allowed, 'sell').length > 0,
          'sell',
        )}
        {board?.lastGeneration
          ? key(
              t('solo.title'),
              MILESTONE_LOOK,
              t('solo.left', {
                count: sum(
                  parametersOf(board).map((name) => stepsLeft(name, board.parameters[name])),
                ),
              }),
              true,
              'goals',
            )
          : key(
              t('menu.goals'),
              AWARD_LOOK,
              milestones.length > 0
                ? t('menu.milestones', { count: milestones.length })
                : awards.length > 0
                  ? t('menu.awards', { count: awards.length })
                  : t('menu.noGoal'),
              milestones.length + awards.length > 0,
              'goals',
            )}
      </div>
      {only(offers, 'other').map(({ action }, index) => (
        <Choice
          key={index}
          title={offerLabel(t, action)}
          disabled={!isAllowed(action)}
          onClick={() => onChoose(action)}
        />
      ))}
      <Button
        className={styles.pass}
        disabled={!pass}
        data-control={pass?.action.offerId}
        onClick={() => pass && onChoose(pass.action)}
      >
        {t('menu.pass')}{' '}
        {board && !isEnding && (
          <small>{t(endsTurnOnly(state) ? 'menu.endsTurn' : 'menu.forGeneration')}</small>
        )}
      </Button>
    </div>
  );
}
