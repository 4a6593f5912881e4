import type { ReactElement } from 'react';
import { plural } from '../../../catalogue/french';
import { coinsText, describeEffect } from '../../../catalogue/sevenWonders/describe';
import { DISCARD_COINS } from '../../../catalogue/sevenWonders/effects';
import { readMove } from '../../../catalogue/sevenWonders/moves';
import type { SevenWondersAction, SevenWondersState } from '../../../protocol/sevenWonders';
import type { QuestionProps } from '../../frame/game';
import { Notice } from '../../ui/Notice/Notice';
import { useSideways } from '../../ui/useSideways';
import { discountsOn } from '../discounts';
import { GameCard } from '../GameCard/GameCard';
import { type CardMove, leftoverAfter, whyWasted } from '../powers';
import {
  type Build,
  cityOf,
  describeShares,
  nextStageFor,
  sharesOf,
  titleOf,
  whyFree,
  type WondersViewProps,
} from '../view';

export type SevenWondersQuestionProps = QuestionProps<SevenWondersState, SevenWondersAction>;

function Price({ build, ...view }: WondersViewProps & { build: Build }): ReactElement {
  const shares = sharesOf(build);
  if (shares.length > 0)
    return (
      <>
        en payant <b>{describeShares(shares)}</b>
      </>
    );
  const reason = whyFree(build, cityOf(view));
  return (
    <>
      <b>gratuitement</b>
      {reason && ` (${reason})`}
    </>
  );
}

type CardProps = WondersViewProps & { move: CardMove };

function CardSentence({ move, ...view }: CardProps): ReactElement {
  const { state, userId } = view;
  const name = <b>{titleOf(move.card)}</b>;
  switch (move.kind) {
    case 'keep':
      return <p>Garder {name}&nbsp;?</p>;
    case 'bury':
      return <p>Enterrer {name}, et renoncer à son effet&nbsp;?</p>;
    case 'discard':
      return (
        <p>
          Défausser {name} pour gagner <b>{coinsText(DISCARD_COINS)}</b>&nbsp;?
        </p>
      );
    case 'play':
      return (
        <p>
          {state.state === 'PLAY_LEADER' ? 'Recruter' : 'Construire'} {name}{' '}
          <Price {...view} build={move} />
          &nbsp;?
        </p>
      );
    case 'stage': {
      const floor = (state.players?.[userId]?.wonderFloorBuilt ?? 0) + 1;
      const stage = nextStageFor(view);
      return (
        <p>
          Construire l’<b>étage {floor}</b> de votre merveille avec {name},{' '}
          <Price {...view} build={move} />
          &nbsp;? {stage && describeEffect(stage.effect)}
        </p>
      );
    }
  }
}

function CardQuestion({ move, ...view }: CardProps): ReactElement {
  const isSideways = useSideways();
  const waste = whyWasted(view, move);
  const leftover = leftoverAfter(view, move);
  const discounts = move.kind === 'play' || move.kind === 'stage' ? discountsOn(view, move) : [];
  const remarks = [
    ...discounts.map((discount) => `${discount}.`),
    ...(leftover ? [`L’âge se termine : votre autre carte, ${leftover}, ira à la défausse.`] : []),
  ];
  return (
    <>
      <CardSentence {...view} move={move} />
      {remarks.length > 0 && <small>{remarks.join(' ')}</small>}
      {waste && <Notice tone="warning">{waste}</Notice>}
      <GameCard
        id={move.card.idname}
        building={move.card}
        kind={move.isLeader ? 'leader' : 'card'}
        width={isSideways ? 80 : 104}
        thumbnail
      />
    </>
  );
}

function LossQuestion({ gold, debt }: { gold: number; debt: number }): ReactElement {
  return (
    <p>
      Payer <b>{coinsText(gold)}</b>
      {debt > 0 ? (
        <>
          {' '}
          et prendre <b>{plural(debt, 'dette')}</b>
        </>
      ) : (
        ', sans dette'
      )}
      &nbsp;?
    </p>
  );
}

/** The text of each confirmation: the thing, and its price. */
export function SevenWondersQuestion({ action, ...view }: SevenWondersQuestionProps): ReactElement {
  const { state, userId } = view;
  const move = readMove(state.state, action);
  switch (move.kind) {
    case 'chooseFace':
      return (
        <p>
          Jouer {state.players?.[userId]?.wonder?.name ?? 'votre merveille'} sur sa{' '}
          <b>face {move.face}</b>&nbsp;?
        </p>
      );
    case 'loseCoins':
      return <LossQuestion {...move} />;
    case 'pass':
      return (
        <p>
          Passer, et <b>renoncer à ce pouvoir</b>&nbsp;?
        </p>
      );
    case 'keep':
    case 'play':
    case 'stage':
    case 'discard':
    case 'bury':
      return <CardQuestion {...view} move={move} />;
  }
}
