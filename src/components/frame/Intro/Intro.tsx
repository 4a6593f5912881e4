import type { ReactElement } from 'react';
import { playersOf } from '../../../protocol/state';
import type { Language } from '../../language/contexts';
import { GameArt } from '../GameArt/GameArt';
import { Panel } from '../Panel/Panel';
import { PlayerName } from '../PlayerName/PlayerName';
import { Section } from '../Section/Section';
import { TableLanguage } from '../TableLanguage/TableLanguage';
import { useText } from '../text';
import styles from './Intro.module.scss';
import { SeatPicker, type SeatPickerProps } from './SeatPicker';
import { useStart } from './useStart';

export type { SeatChoice } from './SeatPicker';

export interface IntroProps extends SeatPickerProps {
  /** Offered only when the state says that the viewer may begin the game. */
  onStart?: () => void;
  /** Adds the language switch. */
  onLanguageChange?: (language: Language) => void;
}

/** Before the game: a seat, a colour, and for the host the start. */
export function Intro(props: IntroProps): ReactElement {
  const t = useText();
  const { gamekey, positions, state, onStart, onLanguageChange } = props;
  const players = playersOf(state);
  const gathering = (
    <>
      <div className={styles.art}>
        <GameArt gamekey={gamekey} ratio={2.4} />
      </div>
      <Section
        title={t('intro.seated')}
        aside={state.table && t('intro.count', { count: players.length, seats: state.table.seats })}
        empty={players.length === 0 && t('intro.nobody')}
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
      title={positions ? t('intro.takeASeat') : t('intro.filling')}
      {...useStart(state, onStart)}
      before={positions && gathering}
    >
      {positions ? <SeatPicker {...props} /> : gathering}
      {onLanguageChange && <TableLanguage onChange={onLanguageChange} />}
    </Panel>
  );
}
