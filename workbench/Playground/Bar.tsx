import type { ReactElement } from 'react';
import { awaitedSeats } from '../../simulator/engine/match';
import { Button } from '../../src/components/ui/Button/Button';
import { Glyph, type GlyphName } from '../../src/components/ui/Glyph/Glyph';
import styles from './Playground.module.scss';
import { matchOf, roundOf, type Seat, type Session } from './session';

interface BarProps {
  session: Session;
  phase: string;
  isTelevision: boolean;
  onView: (seat: Seat, isTelevision: boolean) => void;
  onBack: () => void;
  onForward: () => void;
  onGoal: () => void;
  onSetup: () => void;
  onDownload: () => void;
}

/** Where the game stands, whose screen is shown, and the controls of time. */
export function Bar({ session, phase, isTelevision, onView, ...on }: BarProps): ReactElement {
  const match = matchOf(session);
  const awaited = awaitedSeats(match);
  const isOver = awaited.length === 0;
  const key = (label: string, glyph: GlyphName, onClick: () => void, off = false): ReactElement => (
    <Button size="square" aria-label={label} title={label} disabled={off} onClick={onClick}>
      <Glyph name={glyph} />
    </Button>
  );
  return (
    <section aria-label="Playground" lang="en" className={styles.bar}>
      <output>
        Round {roundOf(session)} · move {match.moves} · {phase}
      </output>
      <select
        aria-label="Seat"
        value={isTelevision ? 'television' : (session.seat ?? 'public')}
        onChange={({ target: { value } }) =>
          onView(/^\d/.test(value) ? Number(value) : null, value === 'television')
        }
      >
        {session.members.map(({ userId, username }, seat) => (
          <option key={userId} value={seat}>
            {username}
            {awaited.includes(seat) && ' ●'}
          </option>
        ))}
        <option value="public">Spectator</option>
        <option value="television">Television</option>
      </select>
      {key('Step back', 'back', on.onBack, match.moves === 0)}
      {key('Let a bot make one move', 'next', on.onForward, isOver)}
      {key('Let bots play on', 'play', on.onGoal, isOver)}
      {key('Set up a game', 'again', on.onSetup)}
      {key('Download this moment', 'arrow', on.onDownload)}
    </section>
  );
}
