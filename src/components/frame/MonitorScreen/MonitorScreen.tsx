import type { ReactElement, ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { GAMES } from '../../../catalogue/games';
import type { Action } from '../../../protocol/action';
import type { Refusal } from '../../../protocol/outcome';
import { GAME_OVER, type GameState, INTRO } from '../../../protocol/state';
import type { Language } from '../../language/contexts';
import { Notice } from '../../ui/Notice/Notice';
import { Theme } from '../../ui/Theme/Theme';
import { VisuallyHidden } from '../../ui/VisuallyHidden/VisuallyHidden';
import type { Game, SoundName } from '../game';
import { Movement } from '../Movement';
import { PleaseWait } from '../PleaseWait/PleaseWait';
import { RawState } from '../RawState/RawState';
import { TableLanguage } from '../TableLanguage/TableLanguage';
import { Television } from '../Television/Television';
import { useText } from '../text';
import { ServerTime } from '../TimeLeft/useTimeLeft';
import { useRefusalText, useTranslatedState } from '../translated';
import { Gathering } from './Gathering';
import type { Invitation } from './Invitation';
import { MonitorBoard } from './MonitorBoard';
import { MonitorResults } from './MonitorResults';
import styles from './MonitorScreen.module.scss';

export interface MonitorScreenProps<S extends GameState, A extends Action> {
  /** The screens and words of what is being played, such as `megawatt`. */
  game: Game<S, A>;
  /** The public view; undefined before the first state. */
  state: S | undefined;
  /** How phones join. A replay has none. */
  invitation?: Invitation;
  /** While `reconnecting`, a warning takes the place of any refusal. */
  connection?: 'online' | 'reconnecting';
  /** The server's last refusal. */
  refusal?: Refusal;
  /** Where the button that leaves the screen leads. */
  backHref?: string;
  /** Offered when the state says that this viewer may start. */
  onStart?: () => void;
  /** Draws each new state with no motion: for scrubbing through a replay. */
  skipsMotion?: boolean;
  /** Asks for the sound that goes with a move. */
  onSound?: (name: SoundName) => void;
  /** Reads the server's clock. Without it, the time left stands still at the state's `table.now`. */
  serverTime?: () => number;
  /** More settings, beside the language switch. */
  settings?: ReactNode;
  /** Adds the television's own language switch. */
  onLanguageChange?: (language: Language) => void;
}

function Content<S extends GameState, A extends Action>({
  game,
  state,
  invitation,
  backHref,
  onStart,
}: MonitorScreenProps<S, A>): ReactElement {
  if (state === undefined) return <PleaseWait gamekey={game.key} />;
  if (state.state === INTRO)
    return (
      <Gathering
        gamekey={game.key}
        state={state}
        invitation={invitation}
        backHref={backHref}
        onStart={onStart}
      />
    );
  if (state.state === GAME_OVER && state.results) {
    return (
      <MonitorResults
        gamekey={game.key}
        state={state}
        results={state.results}
        unit={game.scoreUnit}
        backHref={backHref}
      />
    );
  }
  return <MonitorBoard game={game} state={state} invitation={invitation} />;
}

/** The television's screen: the seats as they fill, the board and the journal, then the results. */
export function MonitorScreen<S extends GameState, A extends Action>(
  props: MonitorScreenProps<S, A>,
): ReactElement {
  const t = useText();
  const { game, connection, backHref, onLanguageChange } = props;
  const state = useTranslatedState(game, props.state);
  const refusal = useRefusalText(game, props.refusal);
  return (
    <Theme name={game.key} lang={t.language}>
      <Television hasRemote={backHref !== undefined}>
        <VisuallyHidden>
          <h1>{GAMES[game.key].title}</h1>
        </VisuallyHidden>
        <ErrorBoundary resetKeys={[state]} fallback={<RawState state={state} />}>
          <ServerTime value={props.serverTime}>
            <Content {...props} state={state} />
          </ServerTime>
        </ErrorBoundary>
        {(onLanguageChange || props.settings) && (
          <div
            className={styles.language}
            data-playing={(state?.board !== undefined && !state.results) || undefined}
          >
            {props.settings}
            {onLanguageChange && <TableLanguage onChange={onLanguageChange} />}
          </div>
        )}
        {refusal && connection !== 'reconnecting' && (
          <Notice tone="error" className={styles.notice}>
            {refusal}
          </Notice>
        )}
        {connection === 'reconnecting' && (
          <Notice tone="warning" className={styles.notice}>
            {t('reconnecting')}
          </Notice>
        )}
      </Television>
      <Movement
        Motion={game.Motion}
        state={state}
        userId=""
        skipsMotion={props.skipsMotion}
        connection={connection}
        onSound={props.onSound}
      />
    </Theme>
  );
}
