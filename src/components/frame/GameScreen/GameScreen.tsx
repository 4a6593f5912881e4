import type { ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { Action } from '../../../protocol/action';
import { GAME_OVER, type GameState, INTRO, playerOf } from '../../../protocol/state';
import { AssetsBase } from '../../ui/AssetCard/AssetCard';
import { Notice } from '../../ui/Notice/Notice';
import { Theme } from '../../ui/Theme/Theme';
import { Intro } from '../Intro/Intro';
import { PleaseWait } from '../PleaseWait/PleaseWait';
import { RawState } from '../RawState/RawState';
import { TopBar } from '../TopBar/TopBar';
import styles from './GameScreen.module.scss';
import type { GameScreenProps } from './GameScreenProps';
import { PlayingScreen, RECONNECTING } from './PlayingScreen';

export type { GameScreenProps };

function Content<S extends GameState, A extends Action>(
  props: GameScreenProps<S, A> & { backHref: string },
): ReactElement {
  const { game, state, userId, connection, refusal, backHref, menuExtras, onSeat, onStart } = props;
  const onLeave = state?.state === GAME_OVER ? undefined : props.onLeave;
  if (state !== undefined && state.state !== INTRO)
    return <PlayingScreen {...props} state={state} onLeave={onLeave} />;
  return (
    <main className={styles.hand} aria-label={state && playerOf(state, userId)?.username}>
      <TopBar
        gamekey={game.key}
        backHref={backHref}
        table={state && { state, userId, onLeave, extras: menuExtras }}
      />
      {connection === 'reconnecting' && (
        <Notice tone="warning" className={styles.notice}>
          {RECONNECTING}
        </Notice>
      )}
      {refusal && (
        <Notice tone="error" className={styles.notice}>
          {refusal.message}
        </Notice>
      )}
      {state ? (
        <Intro
          gamekey={game.key}
          positions={game.positions}
          state={state}
          userId={userId}
          onSeat={onSeat}
          onStart={onStart}
        />
      ) : (
        <PleaseWait gamekey={game.key} />
      )}
    </main>
  );
}

/** The frame of every live game: tabs, the panel of the phase, confirmation, journal and results. */
export function GameScreen<S extends GameState, A extends Action>(
  props: GameScreenProps<S, A>,
): ReactElement {
  const { game, state, assetsBase = '', backHref = '/board-games' } = props;
  const fallback = (
    <main className={styles.hand}>
      <TopBar gamekey={game.key} backHref={backHref} />
      <RawState state={state} />
    </main>
  );
  return (
    <Theme name={game.key} lang="fr" className={styles.screen}>
      <AssetsBase value={assetsBase}>
        <ErrorBoundary resetKeys={[state]} fallback={fallback}>
          <Content {...props} backHref={backHref} />
        </ErrorBoundary>
      </AssetsBase>
    </Theme>
  );
}
