import { type ReactElement, useState } from 'react';
import { range } from '../../../catalogue/lists';
import { BOT_LEVELS, type BotLevel } from '../../../protocol/bots';
import { type NetworkPlayer, playerOf, playersOf } from '../../../protocol/state';
import type { ViewProps } from '../../frame/game';
import { PlayerName } from '../../frame/PlayerName/PlayerName';
import { Section } from '../../frame/Section/Section';
import { useText } from '../../frame/text';
import { Button } from '../../ui/Button/Button';
import { Confirmation } from '../../ui/Confirmation/Confirmation';
import { Glyph } from '../../ui/Glyph/Glyph';
import { Segmented } from '../../ui/Segmented/Segmented';
import { useRoomText } from '../text';
import styles from './SeatList.module.scss';

export interface SeatListProps extends ViewProps {
  /** Leave these out for a viewer who does not run the table. */
  onAddBot?: () => void;
  /** Lets the host set how well each bot plays. Without it, levels are only shown. */
  onLevel?: (userId: string, level: BotLevel) => void;
  /** Lets the host free a seat: a bot's at once, a person's after a confirmation. */
  onRemove?: (userId: string) => void;
}

function Whereabouts({ player }: { player: NetworkPlayer }): ReactElement {
  const t = useRoomText();
  const status = player.expected ? 'expected' : player.connected ? 'connected' : 'gone';
  return (
    <span className={styles.status} data-status={status}>
      {t(`seats.${status}`)}
    </span>
  );
}

function Level({
  bot,
  onLevel,
}: { bot: NetworkPlayer } & Pick<SeatListProps, 'onLevel'>): ReactElement {
  const t = useRoomText();
  const { level = 'easy' } = bot;
  if (!onLevel) return <span className={styles.status}>{t(`level.${level}`)}</span>;
  return (
    <Segmented
      label={t('seats.levelOf', { name: bot.username })}
      hidesLabel
      className={styles.level}
      value={level}
      choices={BOT_LEVELS.map((value) => ({ value, label: t(`level.${value}`) }))}
      onChange={(chosen) => onLevel(String(bot.userId), chosen)}
    />
  );
}

/** Who is at a table that has not started, and its free seats. */
export function SeatList({
  state,
  userId,
  onAddBot,
  onLevel,
  onRemove,
}: SeatListProps): ReactElement {
  const t = useRoomText();
  const frame = useText();
  const [askedId, setAskedId] = useState<string>();
  const players = playersOf(state);
  const { seats = players.length, hostId, bots = [] } = state.table ?? {};
  const isGuest = playerOf(state, userId)?.guest;
  const asked = players.find((player) => player.userId === askedId);
  return (
    <Section
      title={t('seats.title')}
      aside={frame('intro.count', { count: players.length, seats })}
    >
      <ul className={styles.seats}>
        {players.map((player) => {
          const id = String(player.userId);
          const notes = [
            id === userId && frame('menu.you'),
            id === hostId && t('seats.host'),
            player.guest && t('seats.guest'),
          ];
          return (
            <li key={id} data-mine={id === userId || undefined}>
              <div className={styles.who}>
                <PlayerName state={state} userId={id} markSize={22} />
                <small>{notes.filter(Boolean).join(', ')}</small>
              </div>
              {player.bot && <Level bot={player} onLevel={onLevel} />}
              {!player.bot && id !== userId && <Whereabouts player={player} />}
              {onRemove && (player.bot || (!isGuest && id !== userId && id !== hostId)) && (
                <Button
                  size="square"
                  aria-label={t('seats.remove', { name: player.username })}
                  onClick={() => (player.bot ? onRemove(id) : setAskedId(id))}
                >
                  <Glyph name="close" />
                </Button>
              )}
            </li>
          );
        })}
        {range(seats - players.length).map((seat) => (
          <li key={seat} className={styles.free}>
            {onAddBot ? (
              <button type="button" onClick={onAddBot}>
                <Glyph name="plus" /> {t('seats.addBot')}
                {bots[seat] && <span className={styles.status}>{t(`level.${bots[seat]}`)}</span>}
              </button>
            ) : (
              frame('tv.freeSeat')
            )}
          </li>
        ))}
      </ul>
      {asked && (
        <Confirmation
          onCancel={() => setAskedId(undefined)}
          onConfirm={() => {
            setAskedId(undefined);
            onRemove?.(String(asked.userId));
          }}
        >
          <p>{t.rich('seats.removeQuestion', { name: asked.username })}</p>
        </Confirmation>
      )}
    </Section>
  );
}
