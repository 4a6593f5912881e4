import type { ReactElement } from 'react';
import { GAMES } from '../../../catalogue/games';
import { type ColorName, colorName } from '../../../protocol/colors';
import type { GameKey } from '../../../protocol/games';
import { playerOf, playersOf } from '../../../protocol/state';
import { useGameText } from '../../language/catalogue';
import { Button } from '../../ui/Button/Button';
import { Choice } from '../../ui/Choice/Choice';
import { PlayerMark } from '../../ui/PlayerMark/PlayerMark';
import { COMMON_TEXT } from '../../ui/text';
import type { ViewProps } from '../game';
import { colorOf } from '../players';
import { Section } from '../Section/Section';
import { useText } from '../text';
import styles from './Intro.module.scss';

export interface SeatChoice {
  position?: number;
  color?: ColorName;
}

export interface SeatPickerProps extends ViewProps {
  /** Decides which colours are offered. */
  gamekey: GameKey;
  /** The names of the seats. Without them, there is nothing to choose. */
  positions?: readonly string[];
  /** Given the position or the colour that was pressed. */
  onSeat?: (choice: SeatChoice) => void;
}

/** The viewer's place and colour. A taken one cannot be chosen. */
export function SeatPicker({
  gamekey,
  positions = [],
  state,
  userId,
  onSeat,
}: SeatPickerProps): ReactElement {
  const common = useGameText(COMMON_TEXT);
  const t = useText();
  const players = playersOf(state);
  const me = playerOf(state, userId);
  const takenColors = [
    ...(state.takenColor ?? []),
    ...players.flatMap((player) => player.color ?? []),
  ].map(colorName);
  return (
    <>
      <Section title={t('intro.yourSeat')}>
        <div className={styles.positions}>
          {positions.slice(0, state.table?.seats).map((label, position) => {
            const owner = players.find((player) => player.position === position);
            const isMine = me?.position === position;
            const isTaken =
              !isMine && (owner !== undefined || !!state.takenPosition?.includes(position));
            return (
              <Choice
                key={position}
                title={t('intro.seat', { label })}
                detail={
                  isMine
                    ? t('you')
                    : isTaken
                      ? (owner?.username ?? t('intro.seatTaken'))
                      : t('intro.seatFree')
                }
                trailing={owner && <PlayerMark color={colorOf(state, owner.userId)} size={24} />}
                selected={isMine}
                disabled={isTaken}
                onClick={() => onSeat?.({ position })}
              />
            );
          })}
        </div>
      </Section>
      <Section title={t('intro.yourColor')}>
        <div className={styles.colors} data-count={GAMES[gamekey].colors.length}>
          {GAMES[gamekey].colors.map((color) => {
            const isMine = !!me?.color && colorName(me.color) === color;
            const isTaken = !isMine && takenColors.includes(color);
            const name = common(`color.${color}`);
            return (
              <Button
                key={color}
                size="small"
                aria-pressed={isMine}
                disabled={isTaken}
                aria-label={isTaken ? t('intro.takenColor', { color: name }) : name}
                onClick={() => onSeat?.({ color })}
              >
                <PlayerMark color={color} size={22} />
                {isTaken ? t('intro.colorTaken') : name}
              </Button>
            );
          })}
        </div>
      </Section>
    </>
  );
}
