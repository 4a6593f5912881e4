import type { ReactElement } from 'react';
import { figuresFor } from '../../../catalogue/megawatt/figures';
import { cityName } from '../../../catalogue/megawatt/france';
import { bestOutput } from '../../../catalogue/megawatt/fuel';
import { type MegawattMove, readMove } from '../../../catalogue/megawatt/moves';
import { describeFuel } from '../../../catalogue/megawatt/words';
import type { OfKind } from '../../../catalogue/moves';
import type { MegawattAction, MegawattState } from '../../../protocol/megawatt';
import type { QuestionProps } from '../../frame/game';
import { myPosition } from '../../frame/players';
import { Notice } from '../../ui/Notice/Notice';
import { endingWith, powered as mostPowered } from '../ending';
import { FuelAmounts } from '../pieces/pieces';
import { PlantCard } from '../PlantCard/PlantCard';
import { type Text, useText } from '../text';
import { fuelLostWith, incomeOf, type MegawattViewProps } from '../view';
import { unburnable } from '../waste';
import styles from './MegawattQuestion.module.scss';

type Props<Kind extends MegawattMove['kind']> = MegawattViewProps & {
  move: OfKind<MegawattMove, Kind>;
};

function Picture({ plant }: { plant: number }): ReactElement {
  return (
    <div className={styles.picture}>
      <PlantCard price={plant} width={104} />
    </div>
  );
}

/** What a bid commits to beyond its amount. */
function termsOfBid(t: Text, { state, userId }: MegawattViewProps): string {
  const me = myPosition({ state, userId });
  if (!me || !state.board) return '';
  const { players } = state.board;
  const { plantLimit } = figuresFor(players.length);
  return [
    players.every((other) => other === me || other.done) && t('ask.unopposed'),
    me.plants.length >= plantLimit && t('ask.overLimit', { plantLimit }),
  ]
    .filter(Boolean)
    .join(' ');
}

function Bid({ move: { kind, plant, amount }, ...view }: Props<'open' | 'raise'>): ReactElement {
  const t = useText();
  const terms = termsOfBid(t, view);
  return (
    <>
      <p>{t.rich(kind === 'open' ? 'ask.open' : 'ask.raise', { plant, amount })}</p>
      {terms && <small>{terms}</small>}
      <Picture plant={plant} />
    </>
  );
}

function Pass({ move, state }: Props<'pass'>): ReactElement {
  const t = useText();
  const plant = move.plant ?? state.board?.auction?.plant;
  return <p>{plant ? t.rich('ask.pass', { plant }) : t.rich('ask.passThis')}</p>;
}

function BuyFuel({ move: { basket, price }, ...view }: Props<'buyFuel'>): ReactElement {
  const t = useText();
  const bought = describeFuel(t, basket);
  const me = myPosition(view);
  if (bought) {
    const fuel = me && describeFuel(t, unburnable(me, basket));
    return (
      <>
        <p>{t.rich('ask.buy', { bought, price })}</p>
        <FuelAmounts fuel={basket} />
        {fuel && <Notice tone="warning">{t('ask.unburnable', { fuel })}</Notice>}
      </>
    );
  }
  const empty = me?.plants.filter((plant) => bestOutput([plant], me.fuel) === 0);
  const warning = !empty
    ? t('ask.needsFuel')
    : empty.length > 0 &&
      t('ask.emptyPlants', { count: empty.length, plants: t.and(empty.map(String)) });
  return (
    <>
      <p>{t.rich('ask.buyNothing')}</p>
      {warning && <Notice tone="warning">{warning}</Notice>}
    </>
  );
}

function Build({ move, ...view }: Props<'build' | 'stopBuilding'>): ReactElement {
  const t = useText();
  const ending = endingWith(t, view, move.kind === 'build' ? move.cities.length : 0);
  return (
    <>
      {move.kind === 'stopBuilding' ? (
        <p>{t.rich('ask.stop')}</p>
      ) : (
        <p>
          {t.rich('ask.build', { cities: t.and(move.cities.map(cityName)), price: move.price })}
        </p>
      )}
      {ending && (
        <>
          <Notice tone="warning">{ending.warning}</Notice>
          <small>{ending.outlook}</small>
        </>
      )}
    </>
  );
}

function Power({ move, ...view }: Props<'power'>): ReactElement {
  const t = useText();
  const burnt = describeFuel(t, move.burnt);
  const me = myPosition(view);
  const powered = me && Math.min(move.output, me.cities.length);
  const most = me ? mostPowered(me) : 0;
  return (
    <>
      <p>
        {burnt
          ? t.rich('ask.burn', { output: move.output, burnt })
          : t.rich('ask.burnNothing', { output: move.output })}
      </p>
      {powered !== undefined && (
        <p>{t.rich('ask.income', { powered, income: incomeOf(view.state, powered) ?? '' })}</p>
      )}
      {burnt && powered === 0 && <Notice tone="warning">{t('ask.wasted', { burnt })}</Notice>}
      {move.output < most && (
        <Notice tone="warning">
          {t('ask.couldPower', { count: most, income: incomeOf(view.state, most) ?? '' })}
        </Notice>
      )}
    </>
  );
}

function Scrap({ move: { plant }, ...view }: Props<'scrap'>): ReactElement {
  const t = useText();
  const lost = fuelLostWith(t, view, plant);
  return (
    <>
      <p>{t.rich('ask.scrap', { plant })}</p>
      <Picture plant={plant} />
      {lost && <Notice tone="warning">{t('ask.loss', { lost })}</Notice>}
    </>
  );
}

/** What the confirmation asks about a Megawatt action. */
export function MegawattQuestion({
  action,
  ...view
}: QuestionProps<MegawattState, MegawattAction>): ReactElement {
  const t = useText();
  const move = readMove(view.state.state, action);
  switch (move.kind) {
    case 'open':
    case 'raise':
      return <Bid {...view} move={move} />;
    case 'pass':
      return <Pass {...view} move={move} />;
    case 'fold':
      return <p>{t.rich('ask.fold')}</p>;
    case 'scrap':
      return <Scrap {...view} move={move} />;
    case 'buyFuel':
      return <BuyFuel {...view} move={move} />;
    case 'build':
    case 'stopBuilding':
      return <Build {...view} move={move} />;
    case 'power':
      return <Power {...view} move={move} />;
  }
}
