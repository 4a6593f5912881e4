import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { Action } from '../../../protocol/action';
import { actionsOf, GAME_OVER, type GameState, playerOf } from '../../../protocol/state';
import { Button } from '../../ui/Button/Button';
import { Confirmation } from '../../ui/Confirmation/Confirmation';
import { Notice } from '../../ui/Notice/Notice';
import { Tabs } from '../../ui/Tabs/Tabs';
import { useMediaQuery } from '../../ui/useMediaQuery';
import { Absences } from '../Absences/Absences';
import { Consult } from '../Consult/Consult';
import { DraftContext } from '../draft';
import { Journal } from '../Journal/Journal';
import { Memoized } from '../Memoized';
import { News } from '../News/News';
import { PlayedMove } from '../PlayedMove/PlayedMove';
import { ActionName, RawState } from '../RawState/RawState';
import { Results } from '../Results/Results';
import { TopBar } from '../TopBar/TopBar';
import { Waiting } from '../Waiting/Waiting';
import styles from './GameScreen.module.scss';
import type { GameScreenProps } from './GameScreenProps';
import { useDecision } from './useDecision';

export const RECONNECTING = 'Reconnexion…';
const UNANSWERED = 'Le serveur n’a pas confirmé votre coup.';
const HALTED = 'Une erreur du serveur a arrêté cette table. Vos coups sont enregistrés.';

const ignore = (): void => undefined;

type Props<S extends GameState, A extends Action> = Omit<GameScreenProps<S, A>, 'state'> & {
  state: S;
  backHref: string;
};

/** The screen between the intro and the end, results included. */
export function PlayingScreen<S extends GameState, A extends Action>(
  props: Props<S, A>,
): ReactElement {
  const { game, state, userId, connection, drafts, backHref, readOnly, played } = props;
  const view = { state, userId };
  const actions = useMemo(() => actionsOf(state, userId) as A[], [state, userId]);
  const decision = useDecision(state.state, actions, props.refusal, drafts);
  const draft = useMemo(() => ({ store: drafts, decision: decision.key }), [drafts, decision.key]);
  const [isConsultingAtEnd, setConsultingAtEnd] = useState(false);
  const isWide = useMediaQuery('(width >= 1000px)');
  const playPane = useRef<HTMLDivElement>(null);

  const DefaultPanel = state.state === GAME_OVER ? undefined : game.DefaultPanel;
  const Panel = Object.hasOwn(game.panels, state.state) ? game.panels[state.state] : DefaultPanel;
  const results = state.state === GAME_OVER ? state.results : undefined;
  const canPlay = actions.length > 0;
  // Results and an unknown phase are shown although nothing can be played.
  const isShownAnyway = !canPlay && !Panel;
  const shown = isShownAnyway ? (isConsultingAtEnd ? 'consult' : 'play') : decision.view;
  const Board = state.board ? game.Board : undefined;
  const isOffline = connection === 'reconnecting';

  // The last decision's buttons are gone, and the keyboard's focus with them. A page in a frame
  // must not take it from the page around.
  useEffect(() => {
    if (
      decision.key &&
      !readOnly &&
      document.hasFocus() &&
      document.activeElement === document.body
    )
      playPane.current?.focus({ preventScroll: true });
  }, [decision.key, readOnly]);

  function send(action: A): void {
    decision.lock(action);
    props.onAction(action);
  }

  const choose = readOnly ? ignore : decision.choose;
  const raw = <RawState state={state} actions={actions} onChoose={choose} />;
  const ownTurnLabel = played === undefined ? 'JOUER' : 'MON COUP';
  const playLabel = results ? 'RÉSULTATS' : canPlay ? ownTurnLabel : 'EN ATTENTE';
  const { chosen } = decision;
  return (
    <>
      <main className={styles.hand} aria-label={playerOf(state, userId)?.username}>
        <TopBar
          gamekey={game.key}
          backHref={backHref}
          table={{ ...view, backHref, onLeave: props.onLeave, extras: props.menuExtras }}
        >
          <Tabs
            label="Vue"
            variant="pills"
            selected={shown}
            onSelect={(id) =>
              isShownAnyway ? setConsultingAtEnd(id === 'consult') : decision.show(id)
            }
            tabs={[
              {
                id: 'play',
                label: playLabel,
                disabled: !canPlay && !isShownAnyway,
                go: canPlay && game.greenWhenPlaying,
                badge: canPlay && shown === 'consult' ? '!' : undefined,
              },
              { id: 'consult', label: 'CONSULTER' },
            ]}
          />
        </TopBar>
        {game.Strip && <Memoized of={game.Strip} {...view} />}
        {isOffline && (
          <Notice tone="warning" className={styles.notice}>
            {RECONNECTING}
          </Notice>
        )}
        {state.table?.halted && (
          <Notice tone="error" className={styles.notice}>
            {HALTED}
          </Notice>
        )}
        {decision.refusal && (
          <Notice tone="error" className={styles.notice}>
            {decision.refusal.message}
          </Notice>
        )}
        {decision.unanswered && (
          <Notice
            tone="error"
            className={styles.notice}
            action={
              <Button size="small" variant="paper" onClick={() => choose(decision.unanswered)}>
                Renvoyer
              </Button>
            }
          >
            {UNANSWERED}
          </Notice>
        )}
        {props.onHandOver && (
          <Absences {...view} onHandOver={props.onHandOver} className={styles.notice} />
        )}
        {!results && <News {...view} />}

        <div
          ref={playPane}
          role="tabpanel"
          aria-label={playLabel}
          aria-busy={decision.isLocked}
          tabIndex={-1}
          hidden={shown !== 'play'}
          className={styles.pane}
        >
          <DraftContext key={decision.key} value={draft}>
            <ErrorBoundary resetKeys={[state]} fallback={raw}>
              {results && (
                <Results {...view} results={results} unit={game.scoreUnit} backHref={backHref} />
              )}
              {canPlay && played !== undefined && (
                <PlayedMove {...view}>
                  {played && <game.Question {...view} action={played} />}
                </PlayedMove>
              )}
              {Panel && canPlay && played === undefined && (
                <Memoized of={Panel} {...view} actions={actions} onChoose={choose} />
              )}
              {!Panel && !results && raw}
            </ErrorBoundary>
          </DraftContext>
        </div>

        <div
          role="tabpanel"
          aria-label="CONSULTER"
          hidden={shown !== 'consult'}
          className={styles.pane}
        >
          {!canPlay && !results && <Waiting {...view} />}
          <Memoized
            of={Consult<S>}
            {...view}
            tabs={game.tabs}
            openingTab={game.openingTab}
            Board={isWide ? undefined : Board}
            isVisible={shown === 'consult'}
          />
        </div>
      </main>

      {isWide && Board && (
        <aside className={styles.table} aria-label="PLATEAU">
          <div className={styles.board} role="group" aria-label="Plateau" tabIndex={0}>
            <Memoized of={Board} {...view} />
          </div>
          <Memoized of={Journal} {...view} className={styles.journal} />
        </aside>
      )}

      {chosen && (
        <Confirmation
          blockedBy={isOffline ? RECONNECTING : undefined}
          onConfirm={() => send(chosen)}
          onCancel={() => decision.choose(undefined)}
        >
          <ErrorBoundary resetKeys={[chosen]} fallback={<ActionName action={chosen} />}>
            {Panel ? <game.Question {...view} action={chosen} /> : <ActionName action={chosen} />}
          </ErrorBoundary>
        </Confirmation>
      )}
    </>
  );
}
