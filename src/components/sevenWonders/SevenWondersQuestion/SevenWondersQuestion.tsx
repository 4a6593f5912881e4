import type { ReactElement } from 'react';
import type { CommonText } from '../../../catalogue/common/names';
import { describeEffect } from '../../../catalogue/sevenWonders/describe';
import { DISCARD_COINS } from '../../../catalogue/sevenWonders/effects';
import { readMove } from '../../../catalogue/sevenWonders/moves';
import { coinsText } from '../../../catalogue/sevenWonders/words';
import type { SevenWondersAction, SevenWondersState } from '../../../protocol/sevenWonders';
import type { QuestionProps } from '../../frame/game';
import { useGameText } from '../../language/catalogue';
import { Notice } from '../../ui/Notice/Notice';
import { COMMON_TEXT } from '../../ui/text';
import { useSideways } from '../../ui/useSideways';
import { discountsOn } from '../discounts';
import { GameCard } from '../GameCard/GameCard';
import { type CardMove, leftoverAfter, whyWasted } from '../powers';
import { describeShares, sharesOf } from '../shares';
import { type Text, useText } from '../text';
import {
  type Build,
  cityOf,
  nextStageFor,
  titleOf,
  whyFree,
  type WondersViewProps,
  wonderTitleOf,
} from '../view';
import styles from './SevenWondersQuestion.module.scss';

export type SevenWondersQuestionProps = QuestionProps<SevenWondersState, SevenWondersAction>;

/** The arguments that say how a build is paid for. */
function priceOf(
  t: Text,
  common: CommonText,
  view: WondersViewProps,
  build: Build,
): { price: 'paid' | 'waived' | 'free'; detail: string } {
  const shares = sharesOf(t, common, build);
  if (shares.length > 0) return { price: 'paid', detail: describeShares(t, shares) };
  const reason = whyFree(t, build, cityOf(view));
  return { price: reason ? 'waived' : 'free', detail: reason ?? '' };
}

type CardProps = WondersViewProps & { move: CardMove };

function CardSentence({ move, ...view }: CardProps): ReactElement {
  const t = useText();
  const common = useGameText(COMMON_TEXT);
  const { state, userId } = view;
  const card = titleOf(t, move.card);
  switch (move.kind) {
    case 'keep':
      return <p>{t.rich('question.keep', { card })}</p>;
    case 'bury':
      return <p>{t.rich('question.bury', { card })}</p>;
    case 'discard':
      return <p>{t.rich('question.discard', { card, coins: coinsText(t, DISCARD_COINS) })}</p>;
    case 'play': {
      const verb = state.state === 'PLAY_LEADER' ? 'recruit' : 'build';
      return <p>{t.rich('question.play', { verb, card, ...priceOf(t, common, view, move) })}</p>;
    }
    case 'stage': {
      const number = (state.players?.[userId]?.wonderFloorBuilt ?? 0) + 1;
      const stage = nextStageFor(view);
      return (
        <p>
          {t.rich('question.stage', { number, card, ...priceOf(t, common, view, move) })}{' '}
          {stage && describeEffect(t, stage.effect)}
        </p>
      );
    }
  }
}

function CardQuestion({ move, ...view }: CardProps): ReactElement {
  const t = useText();
  const isSideways = useSideways();
  const waste = whyWasted(t, view, move);
  const leftover = leftoverAfter(t, view, move);
  const discounts = move.kind === 'play' || move.kind === 'stage' ? discountsOn(t, view, move) : [];
  const remarks = [
    ...discounts.map((discount) => `${discount}.`),
    ...(leftover ? [t('question.leftover', { card: leftover })] : []),
  ];
  return (
    <>
      <CardSentence {...view} move={move} />
      {remarks.length > 0 && <small>{remarks.join(' ')}</small>}
      {waste && <Notice tone="warning">{waste}</Notice>}
      <span className={styles.picture}>
        <GameCard
          id={move.card.idname}
          building={move.card}
          kind={move.isLeader ? 'leader' : 'card'}
          width={isSideways ? 80 : 104}
          thumbnail
        />
      </span>
    </>
  );
}

/** The text of each confirmation: the thing, and its price. */
export function SevenWondersQuestion({ action, ...view }: SevenWondersQuestionProps): ReactElement {
  const t = useText();
  const { state, userId } = view;
  const move = readMove(state.state, action);
  switch (move.kind) {
    case 'chooseFace': {
      const mine = state.players?.[userId]?.wonder;
      const wonder = mine ? wonderTitleOf(t, mine) : t('yourWonder');
      return <p>{t.rich('question.face', { wonder, face: move.face })}</p>;
    }
    case 'loseCoins': {
      const coins = coinsText(t, move.gold);
      return (
        <p>
          {move.debt > 0
            ? t.rich('question.takeDebt', { coins, debts: t('debts', { count: move.debt }) })
            : t.rich('question.pay', { coins })}
        </p>
      );
    }
    case 'pass':
      return <p>{t.rich('question.pass')}</p>;
    case 'keep':
    case 'play':
    case 'stage':
    case 'discard':
    case 'bury':
      return <CardQuestion {...view} move={move} />;
  }
}
