import type { ReactElement } from 'react';
import { only } from '../../../catalogue/moves';
import { cardName } from '../../../catalogue/throughTheAges/words';
import type { AgesBoard } from '../../../protocol/throughTheAges';
import { Button } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import { CardText } from '../AgesCard/AgesCard';
import { OfferButton } from '../AgesPanel/AgesPanel';
import type { Chip } from '../CardChips/CardChips';
import { Decks } from '../Era/Era';
import { OfferList } from '../OfferList/OfferList';
import { Bids, Duel, Partners } from '../Relations/Relations';
import { useText } from '../text';
import styles from './Aside.module.scss';
import { useTableText } from './text';
import { Tiles } from './Tiles';
import type { AgesTableProps, Places } from './usePlaces';

type AsideProps = AgesTableProps & { board: AgesBoard; places: Places };

/** The offers of the piece that is selected, or else the card that asks and its answers. */
export function Decision({ board, places, ...props }: AsideProps): ReactElement | null {
  const [t, w] = [useText(), useTableText()];
  const { state } = props;
  const { opened } = places;
  const { question, aggression, offeredPact, auction } = board;
  const offers = places.offersAt(opened ?? 'list').filter(({ kind }) => kind !== 'resign');
  const card = opened ? opened.slice(opened.indexOf(':') + 1) : question?.card;
  if (card === undefined) return null;
  return (
    <div role="group" aria-label={cardName(t, card)} tabIndex={0} className={styles.decision}>
      <div className={styles.head}>
        <h3>{cardName(t, card)}</h3>
        {opened && (
          <Button size="small" aria-label={w('deselect')} onClick={places.close}>
            <Glyph name="close" />
          </Button>
        )}
      </div>
      {!opened && (
        <p>
          <CardText id={card} />
        </p>
      )}
      {aggression && <Duel state={state} conflict={aggression} />}
      {offeredPact && <Partners state={state} pact={offeredPact} />}
      {auction && <Bids state={state} auction={auction} />}
      <OfferList {...props} actions={offers.map(({ action }) => action)} isBare />
    </div>
  );
}

/** What lies between the players: wars, pacts, common tactics and events. */
export function World({ board, places, ...props }: AsideProps): ReactElement {
  const { state } = props;
  const [resign] = only(places.offersAt('list'), 'resign');
  const [t, w] = [useText(), useTableText()];
  const { wars, pacts, commonTactics, events, secrets } = board;
  const noted = (cards: (string | undefined)[], note: string): Chip[] =>
    cards.flatMap((card) => (card === undefined ? [] : { card, note }));
  const signed = pacts.map((pact) => ({
    card: pact.card,
    note: <Partners state={state} pact={pact} />,
  }));
  return (
    <div role="group" aria-label={t('board.pending')} tabIndex={0} className={styles.world}>
      <Decks board={board} />
      <ul className={styles.relations}>
        {wars.map((war) => (
          <Tiles
            key={war.by}
            chips={[{ card: war.card, note: <Duel state={state} conflict={war} /> }]}
          />
        ))}
        <Tiles chips={signed} places={places} />
      </ul>
      <ul>
        <Tiles chips={noted([secrets?.nextEvent], t('nextEvent'))} />
        <Tiles chips={noted(commonTactics, w('commonTactic'))} places={places} />
        <Tiles chips={noted([events.last], t('events.last'))} />
        <Tiles chips={noted(secrets?.prepared ?? [], w('prepared'))} />
      </ul>
      {resign && (
        <OfferButton of={props} action={resign.action} size="small" className={styles.resign} />
      )}
    </div>
  );
}
