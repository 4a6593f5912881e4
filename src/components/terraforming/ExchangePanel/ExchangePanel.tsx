import type { ReactElement } from 'react';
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
import { type TerraformingPanelProps, sourceName } from '../view';
import { exchangeIn, describeExchange, describeAddition } from './exchanges';
import styles from './ExchangePanel.module.scss';

/** Exchanges a chosen quantity, or with some cards adds resources instead. */
export function ExchangePanel({ state, actions, onChoose }: TerraformingPanelProps): ReactElement {
  const exchange = exchangeIn(state.state);
  const { title, field, gives, gets, rate } = exchange;
  const offers = actions.filter(isAllowed);
  const counts = offers.flatMap((action) => action[field] ?? []);
  const additions = offers.filter((action) => action[field] === undefined);
  const [count, setCount] = useDraft('count', Math.max(0, ...counts));
  const chosen = offers.find((action) => action[field] === count);
  return (
    <Panel
      title={title}
      subtitle={sourceName(state)}
      dock={
        chosen ? (
          <>
            <Stepper label="Quantité" value={count} values={counts} onChange={setCount}>
              <span className={styles.deal} data-production={exchange.isProduction}>
                {count} <Piece look={THING_LOOKS[gives]} /> <Glyph name="arrow" /> {count * rate}{' '}
                <Piece look={THING_LOOKS[gets]} />
              </span>
            </Stepper>
            <Bill>{describeExchange(exchange, count)}</Bill>
          </>
        ) : (
          <Bill>Rien à échanger pour l’instant</Bill>
        )
      }
      buttons={
        <ChooseButton action={chosen} onChoose={onChoose}>
          Échanger
        </ChooseButton>
      }
    >
      <Showcase id={state.board?.prompt?.cardId} />
      {additions.map((action, index) => (
        <Choice
          key={index}
          title={`Ajouter ${describeAddition(action)}`}
          leading={<Piece look={THING_LOOKS[gives]} size={32} />}
          trailing={<Glyph name="next" />}
          onClick={() => onChoose(action)}
        />
      ))}
    </Panel>
  );
}
