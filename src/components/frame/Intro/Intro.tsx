import type { ReactElement } from 'react';
import { plural } from '../../../catalogue/french';
import { COLOR_LABELS, GAMES } from '../../../catalogue/games';
import { type ColorName, colorName } from '../../../protocol/colors';
import type { GameKey } from '../../../protocol/games';
import { playerOf, playersOf } from '../../../protocol/state';
import { Button } from '../../ui/Button/Button';
import { Choice } from '../../ui/Choice/Choice';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import type { ViewProps } from '../game';
import { GameArt } from '../GameArt/GameArt';
import { Panel } from '../Panel/Panel';
import { PlayerName } from '../PlayerName/PlayerName';
import { colorOf } from '../players';
import { Section } from '../Section/Section';
import styles from './Intro.module.scss';

export interface SeatChoice {
  position?: number;
  color?: ColorName;
}

export interface IntroProps extends ViewProps {
  gamekey: GameKey;
  /** The names of the seats. Without them, there is nothing to choose. */
  positions?: readonly string[];
  onSeat?: (choice: SeatChoice) => void;
  onStart?: () => void;
}

function SeatPicker({ gamekey, positions = [], state, userId, onSeat }: IntroProps): ReactElement {
  const players = playersOf(state);
  const me = playerOf(state, userId);
  const takenColors = [
    ...(state.takenColor ?? []),
    ...players.flatMap((player) => player.color ?? []),
  ].map(colorName);
  return (
    <>
      <Section title="Votre place">
        <div className={styles.positions}>
          {positions.slice(0, state.table?.seats).map((label, position) => {
            const owner = players.find((player) => player.position === position);
            const isMine = me?.position === position;
            const isTaken =
              !isMine && (owner !== undefined || !!state.takenPosition?.includes(position));
            return (
              <Choice
                key={position}
                title={`Place ${label}`}
                detail={isMine ? 'Vous' : isTaken ? (owner?.username ?? 'Prise') : 'Libre'}
                trailing={owner && <PlayerMark color={colorOf(state, owner.userId)} size={24} />}
                selected={isMine}
                disabled={isTaken}
                onClick={() => onSeat?.({ position })}
              />
            );
          })}
        </div>
      </Section>
      <Section title="Votre couleur">
        <div className={styles.colors} data-count={GAMES[gamekey].colors.length}>
          {GAMES[gamekey].colors.map((color) => {
            const isMine = !!me?.color && colorName(me.color) === color;
            const isTaken = !isMine && takenColors.includes(color);
            return (
              <Button
                key={color}
                size="small"
                aria-pressed={isMine}
                disabled={isTaken}
                aria-label={`${COLOR_LABELS[color]}${isTaken ? ' : pris' : ''}`}
                onClick={() => onSeat?.({ color })}
              >
                <PlayerMark color={color} size={22} />
                {isTaken ? 'pris' : COLOR_LABELS[color]}
              </Button>
            );
          })}
        </div>
      </Section>
    </>
  );
}

/** Before the game: a seat, a colour, and for the host the start. */
export function Intro(props: IntroProps): ReactElement {
  const { gamekey, positions, state, onStart } = props;
  const players = playersOf(state);
  const empty = (state.table?.seats ?? 0) - players.length;
  const canStart = state.table?.canStart && onStart;
  const bots =
    empty > 0
      ? `${plural(empty, 'place libre ira', 'places libres iront')} aux bots.`
      : 'La table est complète.';
  const gathering = (
    <>
      <div className={styles.art}>
        <GameArt gamekey={gamekey} ratio={2.4} />
      </div>
      <Section
        title="À table"
        aside={state.table && `${players.length} sur ${state.table.seats}`}
        empty={players.length === 0 && 'Personne pour l’instant.'}
      >
        <ul className={styles.players}>
          {players.map((player) => (
            <li key={player.userId}>
              <PlayerName state={state} userId={player.userId} />
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
  return (
    <Panel
      title={positions ? 'Prenez place' : 'La table se remplit'}
      dock={
        <p className={styles.note}>{canStart ? bots : 'Veuillez attendre que la partie démarre'}</p>
      }
      buttons={
        canStart && (
          <Button variant="primary" grow onClick={onStart}>
            Lancer la partie
          </Button>
        )
      }
      before={positions && gathering}
    >
      {positions ? <SeatPicker {...props} /> : gathering}
    </Panel>
  );
}
