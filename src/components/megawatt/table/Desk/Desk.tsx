import type { ReactElement, ReactNode } from 'react';
import { figuresFor } from '../../../../catalogue/megawatt/figures';
import { nameOf } from '../../../frame/players';
import { Piece } from '../../../wide/Piece/Piece';
import { PlantCard } from '../../PlantCard/PlantCard';
import { PlantFacts } from '../facts';
import { useTableText } from '../text';
import type { AreaProps } from '../usePlay';
import { AuctionDesk } from './AuctionDesk';
import { Basket } from './Basket';
import styles from './Desk.module.scss';
import { Production } from './Production';
import { Queue } from './Queue';

/** Over the map: the auction, the basket or the production. Building needs only the map. */
export function Desk({ play }: AreaProps): ReactNode {
  const words = useTableText();
  const { view, fuel, power, scrap } = play;
  const { state } = view;
  const players = state.board?.players ?? [];
  const { plantLimit } = figuresFor(players.length);
  const scrapper = players.find(({ plants }) => plants.length > plantLimit);
  const extra = scrapper?.plants.at(-1);

  function content(): ReactElement | undefined {
    if (fuel) return <Basket play={play} shop={fuel} />;
    if (power) return <Production play={play} firing={power} />;
    if (scrapper && extra !== undefined) {
      return (
        <>
          <Piece
            as="div"
            side="bottom"
            spot={`plant:${extra}`}
            explanation={<PlantFacts price={extra} />}
          >
            <PlantCard price={extra} />
          </Piece>
          <p className={styles.sentence}>
            {scrap
              ? words.rich('desk.scrap')
              : words.rich('desk.scrapping', { name: nameOf(state, scrapper.userId) })}
          </p>
        </>
      );
    }
    if (state.state === 'AUCTION') return <AuctionDesk play={play} />;
    if (state.state !== 'BUY_RESOURCES' && state.state !== 'CONSUMPTION') return undefined;
    return (
      <div className={styles.stack}>
        <Queue {...view} />
        <p className={styles.sentence}>{words(`rule.${state.state}`)}</p>
      </div>
    );
  }

  const drawn = content();
  return (
    drawn && (
      <div
        role="group"
        aria-label={words('desk.label')}
        className={styles.desk}
        data-mine={(fuel ?? power ?? scrap ?? play.auction) && true}
      >
        {drawn}
      </div>
    )
  );
}
