import type { ReactElement } from 'react';
import { only } from '../../../catalogue/moves';
import { readOffers } from '../../../catalogue/terraforming/moves';
import { isAllowed } from '../../../protocol/action';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { Panel } from '../../frame/Panel/Panel';
import { Choice } from '../../ui/Choice/Choice';
import { Glyph } from '../../ui/Glyph/Glyph';
import { Stepper } from '../../ui/Stepper/Stepper';
import { THING_LOOKS } from '../pieces/looks';
import { Piece } from '../pieces/pieces';
import { Showcase } from '../Showcase/Showcase';
import { useText } from '../text';
import { sourceName, type TerraformingPanelProps } from '../view';
import styles from './ExchangePanel.module.scss';
import { additionOf, describeExchange, exchangeIn } from './exchanges';

/** Exchanges a chosen quantity, or with some cards adds resources instead. */
export function ExchangePanel({ state, actions, onChoose }: TerraformingPanelProps): ReactElement {
  const t = useText();
  const exchange = exchangeIn(state.state);
  const { title, gives, gets, rate } = exchange;
  const offers = readOffers(state.state, actions.filter(isAllowed));
  const deals = only(offers, 'exchange');
  const counts = deals.map((deal) => deal.count);
  const [count, setCount] = useDraft('count', Math.max(0, ...counts));
  const chosen = deals.find((deal) => deal.count === count);
  return (
    <Panel
      title={t(title)}
      subtitle={sourceName(t, state)}
      dock={
        chosen ? (
          <>
            <Stepper label={t('quantity')} value={count} values={counts} onChange={setCount}>
              <span className={styles.deal} data-production={exchange.isProduction}>
                {count} <Piece look={THING_LOOKS[gives]} /> <Glyph name="arrow" /> {count * rate}{' '}
                <Piece look={THING_LOOKS[gets]} />
              </span>
            </Stepper>
            <Bill>{describeExchange(t, exchange, count)}</Bill>
          </>
        ) : (
          <Bill>{t('exchange.nothing')}</Bill>
        )
      }
      buttons={
        <ChooseButton action={chosen?.action} onChoose={onChoose}>
          {t('do.exchange')}
        </ChooseButton>
      }
    >
      <Showcase id={state.board?.prompt?.cardId} />
      {only(offers, 'add').map((addition, index) => (
        <Choice
          key={index}
          title={t('exchange.add', additionOf(t, addition))}
          leading={<Piece look={THING_LOOKS[gives]} size={32} />}
          trailing={<Glyph name="next" />}
          data-control={addition.action.offerId}
          onClick={() => onChoose(addition.action)}
        />
      ))}
    </Panel>
  );
}
