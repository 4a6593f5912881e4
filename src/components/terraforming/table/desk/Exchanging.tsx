import type { ReactElement } from 'react';
import { only } from '../../../../catalogue/moves';
import { isAllowed } from '../../../../protocol/action';
import { useDraft } from '../../../frame/draft';
import { Glyph } from '../../../ui/Glyph/Glyph';
import { Stepper } from '../../../ui/Stepper/Stepper';
import { MainButton } from '../../../wide/TableLayout/MainButton';
import { describeExchange, exchangeIn } from '../../ExchangePanel/exchanges';
import { THING_LOOKS } from '../../pieces/looks';
import { Piece as Token } from '../../pieces/pieces';
import { useText } from '../../text';
import type { Play } from '../usePlay';
import styles from './Desk.module.scss';

export function Exchanging({ play: { state, offers, onChoose } }: { play: Play }): ReactElement {
  const t = useText();
  const exchange = exchangeIn(state.state);
  const deals = only(offers, 'exchange').filter(({ action }) => isAllowed(action));
  const counts = deals.map((deal) => deal.count);
  const [count, setCount] = useDraft('count', Math.max(0, ...counts));
  const deal = deals.find((other) => other.count === count);
  return (
    <>
      <p className={styles.bill}>
        <b>{deal ? describeExchange(t, exchange, count) : t('exchange.nothing')}</b>
      </p>
      <div className={styles.buttons}>
        <Stepper label={t('quantity')} value={count} values={counts} onChange={setCount}>
          <span className={styles.amount}>
            {count} <Token look={THING_LOOKS[exchange.gives]} /> <Glyph name="arrow" />{' '}
            {count * exchange.rate} <Token look={THING_LOOKS[exchange.gets]} />
          </span>
        </Stepper>
        <MainButton action={deal?.action} onChoose={onChoose}>
          {t('do.exchange')}
        </MainButton>
      </div>
    </>
  );
}
