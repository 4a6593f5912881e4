import type { ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { Action } from '../../../protocol/action';
import { GAME_OVER, type GameState, INTRO, playerOf } from '../../../protocol/state';
import { AssetsBase } from '../../ui/AssetCard/AssetCard';
import { Notice } from '../../ui/Notice/Notice';
import { Theme } from '../../ui/Theme/Theme';
import { LanguageOffer } from '../LanguageOffer/LanguageOffer';
import { Movement } from '../Movement';
import { PleaseWait } from '../PleaseWait/PleaseWait';
import { RawState } from '../RawState/RawState';
import { useText } from '../text';
import { ServerTime } from '../TimeLeft/useTimeLeft';
import { TopBar } from '../TopBar/TopBar';
import { useRefusalText, useTranslatedState } from '../translated';
import styles from './GameScreen.module.scss';
import type { GameScreenProps } from './GameScreenProps';
import { Gathering } from './Gathering';
import { PlayingScreen } from './PlayingScreen';
import { WithChat } from './WithChat';
import { WithRules } from './WithRules';

export type { GameScreenProps };

function Content<S extends GameState, A extends Action>(
  props: GameScreenProps<S, A> & { backHref: string },
): ReactElement {
  const t = useText();
  const { game, state, userId, connection, backHref, menuExtras, onSeat, onStart } = props;
  const { languageOffer, onLanguageChange } = props;
  const refusal = useRefusalText(game, props.refusal);
  const onLeave = state?.state === GAME_OVER ? undefined : props.onLeave;
  if (state !== undefined && state.state !== INTRO)
    return <PlayingScreen {...props} state={state} onLeave={onLeave} />;
  const room = state?.table?.invite && playerOf(state, userId) ? props.room : undefined;
  return (
    <main
      className={styles.hand}
      data-room={room && ''}
      aria-label={state && playerOf(state, userId)?.username}
    >
      <TopBar
        gamekey={game.key}
        backHref={backHref}
        hasRules={state && !room}
        table={state && { state, userId, onLeave, extras: menuExtras, onLanguageChange }}
      />
      {state && languageOffer && <LanguageOffer {...languageOffer} />}
      {connection === 'reconnecting' && (
        <Notice tone="warning" className={styles.notice}>
          {t('reconnecting')}
        </Notice>
      )}
      {refusal && (
        <Notice tone="error" className={styles.notice}>
          {refusal}
        </Notice>
      )}
      {state ? (
        <Gathering
          room={room}
          gamekey={game.key}
          positions={game.positions}
          state={state}
          userId={userId}
          onSeat={onSeat}
          onStart={onStart}
          onLanguageChange={onLanguageChange}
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
  const t = useText();
  const { game, assetsBase = '', backHref = '/board-games' } = props;
  const state = useTranslatedState(game, props.state);
  const fallback = (
    <main className={styles.hand}>
      <TopBar gamekey={game.key} backHref={backHref} />
      <RawState state={props.state} />
    </main>
  );
  return (
    <Theme name={game.key} lang={t.language} className={styles.screen}>
      <AssetsBase value={assetsBase}>
        <ErrorBoundary resetKeys={[state]} fallback={fallback}>
          <WithChat chat={props.chat} state={state} userId={props.userId}>
            <ServerTime value={props.serverTime}>
              <WithRules
                gamekey={game.key}
                phase={state?.state}
                startsOpen={props.opensRules}
                onRetry={props.connection === 'reconnecting' ? undefined : props.onRetryRules}
              >
                <Content {...props} state={state} backHref={backHref} />
              </WithRules>
            </ServerTime>
          </WithChat>
        </ErrorBoundary>
        <Movement
          Motion={game.Motion}
          state={state}
          userId={props.userId}
          skipsMotion={props.skipsMotion}
          connection={props.connection}
          onSound={props.onSound}
        />
      </AssetsBase>
    </Theme>
  );
}
