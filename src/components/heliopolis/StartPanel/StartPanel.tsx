import type { ReactElement } from 'react';
import { LOT_POINTS, LOT_SIZE, START_GOLD } from '../../../catalogue/heliopolis/figures';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { Section } from '../../frame/Section/Section';
import { ActionList } from '../ActionList/ActionList';
import { HeliopolisPanel } from '../HeliopolisPanel/HeliopolisPanel';
import { Amount } from '../pieces/pieces';
import { SaleSteppers } from '../SaleSteppers/SaleSteppers';
import { useStartSale } from '../selections';
import { useText } from '../text';
import { type HeliopolisPanelProps, myPlayer, offersIn } from '../view';

/** The start case: its gold, or the sale of any number of whole lots. */
export function StartPanel(props: HeliopolisPanelProps): ReactElement {
  const t = useText();
  const { materials, sale, setSale, total, points, obstacle, action } = useStartSale(props);
  const others = offersIn(props).filter(({ kind }) => kind !== 'sellAtStart');
  return (
    <HeliopolisPanel
      {...props}
      title={t('start.title')}
      subtitle={t('start.subtitle', { gold: START_GOLD })}
      handles={() => true}
      dock={
        <Bill note={obstacle}>
          <b>{t('resources', { count: total })}</b>
        </Bill>
      }
      buttons={
        <ChooseButton action={action} onChoose={props.onChoose}>
          {t.rich('sellFor', { amount: () => <Amount good="POINTS" count={points} sign="+" /> })}
        </ChooseButton>
      }
    >
      <ActionList {...props} offers={others} />
      <Section
        title={t('start.lots', { size: LOT_SIZE })}
        aside={t('start.each', { points: LOT_POINTS })}
      >
        <SaleSteppers
          materials={materials}
          seller={myPlayer(props)}
          sale={sale}
          onChange={setSale}
        />
      </Section>
    </HeliopolisPanel>
  );
}
