import type { ReactElement } from 'react';
import { enumerate, plural } from '../../../catalogue/french';
import { figuresFor } from '../../../catalogue/megawatt/figures';
import { cityName } from '../../../catalogue/megawatt/france';
import { bestOutput, describeFuel } from '../../../catalogue/megawatt/fuel';
import { type MegawattMove, readMove } from '../../../catalogue/megawatt/moves';
import type { OfKind } from '../../../catalogue/moves';
import type { MegawattAction, MegawattState } from '../../../protocol/megawatt';
import type { QuestionProps } from '../../frame/game';
import { myPosition } from '../../frame/players';
import { Notice } from '../../ui/Notice/Notice';
import { endingWith } from '../ending';
import { FuelAmounts } from '../pieces/pieces';
import { PlantCard } from '../PlantCard/PlantCard';
import { fuelLostWith, incomeOf, type MegawattViewProps } from '../view';

type Props<Kind extends MegawattMove['kind']> = MegawattViewProps & {
  move: OfKind<MegawattMove, Kind>;
};

/** What a bid commits to beyond its amount. */
function termsOfBid({ state, userId }: MegawattViewProps): string {
  const me = myPosition({ state, userId });
  if (!me || !state.board) return '';
  const { players } = state.board;
  const { plantLimit } = figuresFor(players.length);
  return [
    players.every((other) => other === me || other.done) &&
      'Personne ne peut surenchérir : vous l’achetez aussitôt.',
    me.plants.length >= plantLimit &&
      `Avec elle, il faudra démanteler une de vos ${plantLimit} centrales.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function Bid({ move: { kind, plant, amount }, ...view }: Props<'open' | 'raise'>): ReactElement {
  const terms = termsOfBid(view);
  return (
    <>
      <p>
        {kind === 'open' ? 'Ouvrir l’enchère sur' : 'Enchérir sur'} la <b>centrale {plant}</b> à{' '}
        <b>{amount} Elektro</b> ?
      </p>
      {terms && <small>{terms}</small>}
      <PlantCard price={plant} width={104} />
    </>
  );
}

function Pass({ move, state }: Props<'pass'>): ReactElement {
  const plant = move.plant ?? state.board?.auction?.plant;
  return (
    <p>
      Passer, et laisser <b>{plant ? `la centrale ${plant}` : 'cette centrale'}</b> aux autres ?
    </p>
  );
}

function BuyFuel({ move: { basket, price }, ...view }: Props<'buyFuel'>): ReactElement {
  const bought = describeFuel(basket);
  if (bought) {
    return (
      <>
        <p>
          Acheter <b>{bought}</b> pour <b>{price} Elektro</b> ?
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

function Build({ move, ...view }: Props<'build' | 'stopBuilding'>): ReactElement {
  const ending = endingWith(view, move.kind === 'build' ? move.cities.length : 0);
  return (
    <>
      {move.kind === 'stopBuilding' ? (
        <p>
          <b>Ne plus acheter de maisons</b> ce tour-ci ?
        </p>
      ) : (
        <p>
          Construire à <b>{enumerate(move.cities.map(cityName))}</b> pour{' '}
          <b>{move.price} Elektro</b> ?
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
  const burnt = describeFuel(move.burnt);
  const me = myPosition(view);
  const powered = me && Math.min(move.output, me.cities.length);
  return (
    <>
      <p>
        Produire <b>{`${move.output} d'énergie`}</b>{' '}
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
      {burnt && powered === 0 && (
        <Notice tone="warning">Sans ville à alimenter, vous brûlez {burnt} pour rien.</Notice>
      )}
    </>
  );
}

function Scrap({ move: { plant }, ...view }: Props<'scrap'>): ReactElement {
  const lost = fuelLostWith(view, plant);
  return (
    <>
      <p>
        Démanteler la <b>centrale {plant}</b> ?
      </p>
      <PlantCard price={plant} width={104} />
      {lost && <Notice tone="warning">Vous perdrez {lost}.</Notice>}
    </>
  );
}

/** What the confirmation asks about a Megawatt action. */
export function MegawattQuestion({
  action,
  ...view
}: QuestionProps<MegawattState, MegawattAction>): ReactElement {
  const move = readMove(view.state.state, action);
  switch (move.kind) {
    case 'open':
    case 'raise':
      return <Bid {...view} move={move} />;
    case 'pass':
      return <Pass {...view} move={move} />;
    case 'fold':
      return (
        <p>
          Vous retirer, et <b>n’acheter aucune centrale</b> ce tour-ci ?
        </p>
      );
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
