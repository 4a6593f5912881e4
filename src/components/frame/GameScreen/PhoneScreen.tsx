import { type ReactElement, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { Action } from '../../../protocol/action';
import { type GameState, playerOf } from '../../../protocol/state';
import { Confirmation } from '../../ui/Confirmation/Confirmation';
import { Tabs } from '../../ui/Tabs/Tabs';
import { useMediaQuery } from '../../ui/useMediaQuery';
import { CatchUpOffer } from '../CatchUpOffer/CatchUpOffer';
import { Consult } from '../Consult/Consult';
import { panelOf } from '../game';
import { HintButton } from '../HintButton/HintButton';
import { Journal } from '../Journal/Journal';
import { LanguageOffer } from '../LanguageOffer/LanguageOffer';
import { Memoized } from '../Memoized';
import { News } from '../News/News';
import { NextGame } from '../NextGame/NextGame';
import { OrderSlot } from '../OrderSlot';
import { PlayedMove } from '../PlayedMove/PlayedMove';
import { RawState } from '../RawState/RawState';
import { RulesButton } from '../RulesButton/RulesButton';
import { useText } from '../text';
import { TurnClock } from '../TimeLeft/TimeLeft';
import { TopBar } from '../TopBar/TopBar';
import { Waiting } from '../Waiting/Waiting';
import styles from './GameScreen.module.scss';
import type { LayoutProps } from './layout';
import { useFocusOnDecision } from './useFocusOnDecision';

/** One column: the phase's panel, or the consult tabs. Given the width, a `Board` stands beside it. */
export function PhoneScreen<S extends GameState, A extends Action>(
  props: LayoutProps<S, A>,
): ReactElement {
  const t = useText();
  const { game, state, userId, actions, decision, onChoose, played, results, asking } = props;
  const view = { state, userId };
  const [isConsultingAtEnd, setConsultingAtEnd] = useState(false);
  const isWide = useMediaQuery('(width >= 1000px)');
  const playPane = useFocusOnDecision(decision.key, props.readOnly);

  const Panel = panelOf(game, state.state);
  const canPlay = actions.length > 0;
  // Results and an unknown phase are shown although nothing can be played.
  const isShownAnyway = !canPlay && !Panel;
  const shown = isShownAnyway ? (isConsultingAtEnd ? 'consult' : 'play') : decision.view;
  const Board = state.board ? game.Board : undefined;
  const raw = <RawState state={state} actions={actions} onChoose={onChoose} />;
  const ownTurnLabel = played === undefined ? t('play') : t('myMove');
  const playLabel = results ? t('resultsTab') : canPlay ? ownTurnLabel : t('waitingTab');
  return (
    <>
      <main className={styles.hand} aria-label={playerOf(state, userId)?.username}>
        <TopBar
          gamekey={game.key}
          backHref={props.backHref}
          table={props.menu}
          undo={props.undo}
          hasRules={!!results}
        >
          <Tabs
            label={t('view')}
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
                badge: (canPlay || state.table?.rematch) && shown === 'consult' ? '!' : undefined,
              },
              { id: 'consult', label: t('consult') },
            ]}
          />
        </TopBar>
        {game.Strip && !results && <Memoized of={game.Strip} {...view} />}
        {props.languageOffer && <LanguageOffer {...props.languageOffer} />}
        {props.notices}
        {props.catchUp && <CatchUpOffer {...props.catchUp} className={styles.notice} />}
        {!results && (
          <div className={styles.latest}>
            <div className={styles.besideNews}>
              {!!state.table?.turnLimitMs && <TurnClock {...view} />}
              {props.hint && canPlay && <HintButton variant="disc" {...props.hint.button} />}
              <RulesButton variant="disc" />
            </div>
            <News {...view} />
          </div>
        )}
        {props.hint?.line(styles.notice)}

        <div
          ref={playPane}
          role="tabpanel"
          aria-label={playLabel}
          aria-busy={decision.isLocked}
          tabIndex={-1}
          data-pane="play"
          hidden={shown !== 'play'}
          className={styles.pane}
        >
          <ErrorBoundary key={decision.key} resetKeys={[state]} fallback={raw}>
            {results}
            {canPlay && played !== undefined && (
              <PlayedMove {...view}>
                {played && <game.Question {...view} action={played} />}
              </PlayedMove>
            )}
            {Panel && canPlay && played === undefined && (
              <Memoized of={Panel} {...view} actions={actions} onChoose={onChoose} />
            )}
            {!Panel && !results && raw}
          </ErrorBoundary>
        </div>

        <div
          role="tabpanel"
          aria-label={t('consult')}
          data-pane="consult"
          hidden={shown !== 'consult'}
          className={styles.pane}
        >
          {!canPlay && !results && <Waiting {...view} />}
          <div className={styles.meanwhile}>
            {props.nextGame && <NextGame {...props.nextGame} />}
            {(!canPlay || state.table?.order?.isPlaced) && <OrderSlot />}
          </div>
          <Memoized
            of={Consult<S>}
            {...view}
            tabs={game.tabs}
            catalogue={game.catalogue}
            openingTab={game.openingTab}
            Board={isWide ? undefined : Board}
            isVisible={shown === 'consult'}
          />
        </div>
      </main>

      {isWide && Board && (
        <aside className={styles.table} aria-label={t('boardTab')}>
          <div className={styles.board} role="group" aria-label={t('board')} tabIndex={0}>
            <Memoized of={Board} {...view} />
          </div>
          <Memoized of={Journal} {...view} className={styles.journal} />
        </aside>
      )}

      {asking && <Confirmation {...asking} />}
    </>
  );
}
