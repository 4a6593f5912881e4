import clsx from 'clsx';
import type { ReactElement } from 'react';
import { type Resource, RESOURCES } from '../../../../catalogue/terraforming/vocabulary';
import { quantity, signed } from '../../../../catalogue/terraforming/words';
import type { TerraformingPlayer } from '../../../../protocol/terraforming';
import { nameOf } from '../../../frame/players';
import { Glyph } from '../../../ui/Glyph/Glyph';
import { VisuallyHidden } from '../../../ui/VisuallyHidden/VisuallyHidden';
import { Piece } from '../../../wide/Piece/Piece';
import { Points } from '../../../wide/Seat/Points';
import { Seat } from '../../../wide/Seat/Seat';
import { GameCard } from '../../GameCard/GameCard';
import { THING_LOOKS } from '../../pieces/looks';
import { Piece as Token } from '../../pieces/pieces';
import { StockAndProduction } from '../../ResourceStrip/StockAndProduction';
import { useText } from '../../text';
import { useTableText } from '../text';
import type { Play } from '../usePlay';
import styles from './PlayerSeat.module.scss';
import { scoreOf } from './score';
import { Tags } from './Tags';

interface Props {
  play: Play;
  player: TerraformingPlayer;
}

/** A stock above its production. It is lit when it can be converted or attacked. */
function Holding({ play, player, resource }: Props & { resource: Resource }): ReactElement {
  const t = useText();
  const words = useTableText();
  const { userId, stock, production, rating } = player;
  const handle = play.handle(`stock:${userId}:${resource}`);
  const label = words('stock', {
    resource: t(`stock.${resource}`),
    count: stock[resource],
    production: signed(production[resource]),
  });
  const extras: Partial<Record<Resource, number>> = { money: rating, heat: stock.energy };
  const income = quantity(t, production[resource] + (extras[resource] ?? 0), resource);
  return (
    <Piece
      {...handle}
      className={styles.holding}
      side="bottom"
      explanation={
        <>
          <b>{label}</b>
          {words('income', { amount: income })}
        </>
      }
    >
      <StockAndProduction
        player={player}
        resource={resource}
        classNames={{ stock: styles.stock, production: styles.production }}
      />
    </Piece>
  );
}

/** All that the table knows of a player, and the way to their played cards. */
export function PlayerSeat({
  play,
  player,
  onConsult,
}: Props & { onConsult: (owner: string) => void }): ReactElement {
  const t = useText();
  const words = useTableText();
  const { state, userId, board } = play;
  const { userId: owner, corporation, rating, handSize, passed } = player;
  const played = state.played?.[owner]?.length ?? 0;
  const hasPassed = passed && board.stage === 'actions';
  return (
    <Seat
      {...{ state, userId, owner }}
      className={clsx(styles.seat, hasPassed && styles.passed)}
      remark={
        <span className={styles.held} data-spot={`hand:${owner}`}>
          <Token look={THING_LOOKS.card} label={t('menu.inHand', { count: handSize })} />
          <span data-counter>{handSize}</span>
        </span>
      }
      aside={
        <>
          <Piece
            className={styles.rating}
            spot={`rating:${owner}`}
            explanation={words('ratingMeans')}
          >
            {t('rating')} <span data-counter>{rating}</span>
          </Piece>
          <Points {...scoreOf(words, state, board, owner)} />
        </>
      }
    >
      <div className={styles.holdings}>
        {RESOURCES.map((resource) => (
          <Holding key={resource} play={play} player={player} resource={resource} />
        ))}
      </div>
      {corporation && (
        <div className={styles.foot}>
          <Tags tags={player.tags} />
          <Piece
            className={styles.played}
            side="right"
            spot={`played:${owner}`}
            explanation={
              <>
                <GameCard id={corporation} />
                {words('played', { count: played })}
              </>
            }
            onPick={() => onConsult(owner)}
          >
            <VisuallyHidden>{words('playedBy', { name: nameOf(state, owner) })}</VisuallyHidden>{' '}
            <span className={styles.summary}>
              <b>
                {played} <span className={styles.long}>{words('cards', { count: played })}</span>
              </b>
              {hasPassed && <b className={styles.status}>{t('board.passed')}</b>}
            </span>
            <Glyph name="next" />
          </Piece>
        </div>
      )}
    </Seat>
  );
}
