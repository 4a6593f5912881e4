import type { ReactElement } from 'react';
import { enumerate, plural } from '../../../catalogue/french';
import { cityName } from '../../../catalogue/megawatt/france';
import { bestOutput, describeFuel } from '../../../catalogue/megawatt/fuel';
import { kindOf } from '../../../protocol/action';
import {
  auctionedPlant,
  burntFuel,
  type MegawattAction,
  type MegawattPhase,
  type MegawattState,
  outputOf,
  purchasedFuel,
} from '../../../protocol/megawatt';
import type { QuestionProps } from '../../frame/game';
import { myPosition } from '../../frame/players';
import { Notice } from '../../ui/Notice/Notice';
import { FuelAmounts } from '../pieces/pieces';
import { PlantCard } from '../PlantCard/PlantCard';
import { fuelLostWith, incomeOf } from '../view';

type Props = QuestionProps<MegawattState, MegawattAction>;

function Auction({ action, state }: Props): ReactElement {
  const kind = kindOf(action);
  const plant = auctionedPlant(action) ?? state.board?.auction?.plant;
  if (kind === 'ActionAuctionFold')
    return (
      <p>
        Vous retirer, et <b>n’acheter aucune centrale</b> ce tour-ci ?
      </p>
    );
  if (kind === 'ActionAuctionPass')
    return (
      <p>
        Passer, et laisser <b>{plant ? `la centrale ${plant}` : 'cette centrale'}</b> aux autres ?
      </p>
    );
  return (
    <>
      <p>
        {kind === 'NewAuctionAction' ? 'Ouvrir l’enchère sur' : 'Enchérir sur'} la{' '}
        <b>centrale {plant}</b> à <b>{action.auctionValue} Elektro</b> ?
      </p>
      {plant !== undefined && <PlantCard price={plant} width={104} />}
    </>
  );
}

function BuyResources({ action, ...view }: Props): ReactElement {
  const basket = purchasedFuel(action);
  const bought = describeFuel(basket);
  if (bought) {
    return (
      <>
        <p>
          Acheter <b>{bought}</b> pour <b>{action.price} Elektro</b> ?
        </p>
        <FuelAmounts fuel={basket} />
      </>
    );
  }
  const me = myPosition(view);
  const empty = me?.plants.filter((plant) => bestOutput([plant], me.fuel) === 0);
  const warning = !empty
    ? 'Une centrale sans ressource ne produit rien.'
    : empty.length > 1
      ? `Vos centrales ${enumerate(empty.map(String))} n’ont pas de quoi tourner : elles ne produiront rien.`
      : empty.length === 1 &&
        `Votre centrale ${empty[0]} n’a pas de quoi tourner : elle ne produira rien.`;
  return (
    <>
      <p>
        N’acheter <b>aucune ressource</b> ?
      </p>
      {warning && <Notice tone="warning">{warning}</Notice>}
    </>
  );
}

function BuyHouse({ action: { cities = [], price } }: Props): ReactElement {
  if (cities.length === 0)
    return (
      <p>
        <b>Ne plus acheter de maisons</b> ce tour-ci ?
      </p>
    );
  return (
    <p>
      Construire à <b>{enumerate(cities.map((key) => cityName(String(key))))}</b> pour{' '}
      <b>{price} Elektro</b> ?
    </p>
  );
}

function Consume({ action, ...view }: Props): ReactElement {
  const burnt = describeFuel(burntFuel(action));
  const me = myPosition(view);
  const powered = me && Math.min(outputOf(action), me.cities.length);
  return (
    <>
      <p>
        Produire <b>{`${outputOf(action)} d'énergie`}</b>{' '}
        {burnt ? (
          <>
            en brûlant <b>{burnt}</b>
          </>
        ) : (
          'sans rien brûler'
        )}{' '}
        ?
      </p>
      {powered !== undefined && (
        <p>
          Vous alimentez {plural(powered, 'ville')} et gagnez{' '}
          <b>{incomeOf(view.state, powered)} Elektro</b>.
        </p>
      )}
    </>
  );
}

function RemovePlant({ action: { powerPlantPrice = 0 }, ...view }: Props): ReactElement {
  const lost = fuelLostWith(view, powerPlantPrice);
  return (
    <>
      <p>
        Démanteler la <b>centrale {powerPlantPrice}</b> ?
      </p>
      <PlantCard price={powerPlantPrice} width={104} />
      {lost && <Notice tone="warning">Vous perdrez {lost}.</Notice>}
    </>
  );
}

const QUESTIONS: Record<MegawattPhase, (props: Props) => ReactElement> = {
  AUCTION: Auction,
  BUY_RESOURCES: BuyResources,
  BUY_HOUSE: BuyHouse,
  CONSUMPTION: Consume,
  REMOVE_PLANT: RemovePlant,
};

/** What the confirmation asks about a Megawatt action. */
export function MegawattQuestion(props: Props): ReactElement {
  const Question = QUESTIONS[props.state.state as MegawattPhase];
  return <Question {...props} />;
}
