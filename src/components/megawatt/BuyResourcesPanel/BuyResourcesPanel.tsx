import type { ReactElement } from 'react';
import { at } from '../../../catalogue/lists';
import { bestOutput } from '../../../catalogue/megawatt/fuel';
import { FUELS, fuelsFrom } from '../../../protocol/megawatt';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { myPosition } from '../../frame/players';
import { Section } from '../../frame/Section/Section';
import { Stepper } from '../../ui/Stepper/Stepper';
import { MegawattPanel } from '../MegawattPanel';
import { Elektro, FuelToken } from '../pieces/pieces';
import { PlantRow } from '../PlantRow/PlantRow';
import { useText } from '../text';
import { allowed, type MegawattPanelProps } from '../view';
import { cheapestOf, remarkOn, variationsOf } from './baskets';
import styles from './BuyResourcesPanel.module.scss';

/** Fills a basket of fuel, moving only between the combinations on offer. */
export function BuyResourcesPanel({
  actions,
  onChoose,
  ...view
}: MegawattPanelProps): ReactElement {
  const t = useText();
  const offers = allowed('BUY_RESOURCES', actions, 'buyFuel');
  const [index, setIndex] = useDraft('basket', cheapestOf(offers));
  const purchase = at(offers, index);
  const { basket, price, action } = purchase;
  const me = myPosition(view);
  const output =
    me &&
    bestOutput(
      me.plants,
      fuelsFrom((fuel) => me.fuel[fuel] + basket[fuel]),
    );
  return (
    <MegawattPanel
      {...view}
      title={t('buy.title')}
      before={
        me && (
          <Section className={styles.plants} title={t('plants.yours')} aside={t('buy.storage')}>
            <PlantRow plants={me.plants} columns={Math.max(3, me.plants.length)} />
          </Section>
        )
      }
      dock={
        me && (
          <Bill note={t('moneyLeft', { money: me.money - price })}>
            {t.rich('buy.enough', { count: output ?? 0 })}
          </Bill>
        )
      }
      buttons={
        <ChooseButton action={action} onChoose={onChoose}>
          {t('buy.buy')} · <Elektro amount={price} />
        </ChooseButton>
      }
    >
      <ul className={styles.fuels}>
        {FUELS.map((fuel) => {
          const variations = variationsOf(offers, purchase, fuel);
          const counts = variations.map((offer) => offer.basket[fuel]);
          return (
            <li
              key={fuel}
              data-unavailable={offers.every((offer) => !offer.basket[fuel]) || undefined}
            >
              <FuelToken fuel={fuel} size={32} />
              <p>
                <b>{t(`fuel.${fuel}`)}</b>{' '}
                <small>
                  {remarkOn(t, view, purchase, fuel, Math.max(...counts) > basket[fuel])}
                </small>
              </p>
              <Stepper
                label={t(`fuel.${fuel}`)}
                name={fuel}
                value={basket[fuel]}
                values={counts}
                onChange={(count) =>
                  setIndex(offers.indexOf(at(variations, counts.indexOf(count))))
                }
              />
            </li>
          );
        })}
      </ul>
    </MegawattPanel>
  );
}
