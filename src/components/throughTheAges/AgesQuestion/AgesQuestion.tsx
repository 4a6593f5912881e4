import type { ReactElement } from 'react';
import { listGoods } from '../../../catalogue/throughTheAges/goods';
import type { MoveKind } from '../../../catalogue/throughTheAges/moves';
import { cardNames, describeGoods } from '../../../catalogue/throughTheAges/words';
import type { AgesAction, AgesState, Figures } from '../../../protocol/throughTheAges';
import type { QuestionProps } from '../../frame/game';
import { useOfferReader } from '../../frame/offers';
import { Notice } from '../../ui/Notice/Notice';
import { actionName } from '../actionName';
import { AgesCard } from '../AgesCard/AgesCard';
import { changesOf } from '../changes';
import { remarkOn } from '../OfferList/OfferList';
import { Mark } from '../pieces/pieces';
import { useText } from '../text';
import { myCivilisation } from '../view';
import styles from './AgesQuestion.module.scss';
import { warningsAbout } from './warnings';

/** Their figures say little, and their card much. */
const PICTURED: readonly MoveKind[] = ['take', 'prepare', 'attack', 'offerPact', 'cancelPact'];

function Forecast(props: { figures: Figures; action: AgesAction }): ReactElement | null {
  const t = useText();
  const { figures } = props;
  const changes = changesOf(props.action);
  if (changes.length === 0) return null;
  return (
    <ul className={styles.forecast} aria-label={t('forecast')}>
      {changes.map(([figure, change]) => (
        <li key={figure}>
          <span aria-hidden className={styles.mark}>
            <Mark of={figure} />
          </span>
          <span className={styles.name}>{t(`figure.${figure}`)}</span> {figures[figure]} →{' '}
          <b>{figures[figure] + change}</b>
        </li>
      ))}
    </ul>
  );
}

/** The confirmation of any action: its price, each figure before and after, and any danger. */
export function AgesQuestion({
  action,
  ...view
}: QuestionProps<AgesState, AgesAction>): ReactElement {
  const t = useText();
  const reader = useOfferReader(t, view.state);
  const { move, price = {}, cardIds = [] } = action;
  const own = myCivilisation(view);
  const figures = own?.figures;
  const name = actionName(t, reader, action);
  const drawn = action.forecast?.draws ?? 0;
  const remark =
    reader.textOf(action, 'description') ?? remarkOn(t, move, own) ?? t.and(cardNames(t, cardIds));
  return (
    <>
      <p>
        {listGoods(price).length > 0
          ? t.rich('question.priced', { action: name, price: describeGoods(t, price) })
          : t.rich('question', { action: name })}
      </p>
      {remark && <small>{remark}</small>}
      {move?.kind === 'prepare' && <small>{t('revealsEvent')}</small>}
      {warningsAbout(t, view, action).map((warning) => (
        <Notice key={warning} tone="warning" className={styles.warning}>
          {warning}
        </Notice>
      ))}
      {figures && <Forecast figures={figures} action={action} />}
      {drawn > 0 && <p className={styles.drawn}>{t('question.draws', { count: drawn })}</p>}
      {move && 'card' in move && PICTURED.includes(move.kind) && (
        <div className={styles.card}>
          <AgesCard id={move.card} />
        </div>
      )}
    </>
  );
}
