import { lazy, type ReactElement, Suspense, use, useMemo } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { Action } from '../../../protocol/action';
import { actionsOf, GAME_OVER, type GameState, playerOf } from '../../../protocol/state';
import type { HintLine as HintLineOf } from '../../lighting/HintLine/HintLine';
import type LightingOf from '../../lighting/Lighting';
import { useMediaQuery } from '../../ui/useMediaQuery';
import type { WideScreen as WideScreenOf } from '../../wide/WideScreen/WideScreen';
import { ChatAccess } from '../chat';
import { createSelection, SelectionContext } from '../draft';
import { panelOf } from '../game';
import { OrderControl } from '../OrderSlot';
import { PleaseWait } from '../PleaseWait/PleaseWait';
import { ActionName } from '../RawState/RawState';
import { useText } from '../text';
import { TimeWarning } from '../TimeLeft/TimeWarning';
import { FetchedResults, useResultsPrefetch } from './FetchedResults';
import styles from './GameScreen.module.scss';
import { type LayoutProps, type PlayingProps, ROOM_FOR_A_TABLE } from './layout';
import { Notices } from './Notices';
import { PhoneScreen } from './PhoneScreen';
import { useDecision } from './useDecision';
import { useHint } from './useHint';
import { useMissedDeadline } from './useMissedDeadline';

const WideScreen = lazy(async () => ({
  default: (await import('../../wide/WideScreen/WideScreen')).WideScreen,
})) as typeof WideScreenOf;

const Lighting = lazy(() => import('../../lighting/Lighting')) as typeof LightingOf;

const HintLine = lazy(async () => ({
  default: (await import('../../lighting/HintLine/HintLine')).HintLine,
})) as typeof HintLineOf;

const ignore = (): void => undefined;

/** The screen between the intro and the end: it holds the decision, and picks a layout for it. */
export function PlayingScreen<S extends GameState, A extends Action>(
  props: PlayingProps<S, A>,
): ReactElement {
  const t = useText();
  const { game, state, userId, drafts, backHref, onLeave, onLanguageChange } = props;
  const view = { state, userId };
  const actions = useMemo(() => actionsOf(state, userId) as A[], [state, userId]);
  const decision = useDecision(state.state, actions, props.refusal, drafts);
  const selection = useMemo(() => createSelection(drafts, decision.key), [drafts, decision.key]);
  useResultsPrefetch(state);
  const chat = use(ChatAccess);
  const hasRoom = useMediaQuery(ROOM_FOR_A_TABLE);

  const hasPanel = panelOf(game, state.state) !== undefined;
  const results = state.state === GAME_OVER ? state.results : undefined;
  const onChoose = props.readOnly ? ignore : decision.choose;
  const { chosen } = decision;
  const { table } = state;
  const { onUndo, onOrder } = props;
  const isPlaying = playerOf(state, userId) !== undefined && state.state !== GAME_OVER;
  const [hasMissedDeadline, acknowledge] = useMissedDeadline(view);
  const { stage, ...hint } = useHint(decision.key, props.onHint);
  const lit = typeof stage === 'object' ? stage : props.lit;
  const canSend = !decision.isLocked && props.connection !== 'reconnecting';
  const layout: LayoutProps<S, A> = {
    ...props,
    actions,
    decision,
    onChoose,
    menu: {
      ...view,
      gamekey: game.key,
      backHref,
      onLeave,
      onLanguageChange,
      extras: props.menuExtras,
    },
    undo:
      onUndo && isPlaying && table?.undo !== false
        ? {
            canUndo: !!table?.canUndo && canSend,
            onUndo() {
              decision.choose(undefined);
              onUndo(table?.undoId);
            },
          }
        : undefined,
    hint:
      props.onHint && table?.hints
        ? {
            button: {
              disabled: !canSend || actions.length === 0,
              onClick: table.unrated ? hint.ask : hint.warn,
            },
            line: (className) =>
              stage && (
                <ErrorBoundary resetKeys={[stage]} fallback={null}>
                  <Suspense>
                    <HintLine
                      {...view}
                      {...{ game, stage, className }}
                      onAccept={hint.ask}
                      onDismiss={hint.dismiss}
                    />
                  </Suspense>
                </ErrorBoundary>
              ),
          }
        : undefined,
    nextGame: isPlaying && actions.length === 0 ? props.nextGame : undefined,
    notices: (
      <Notices
        {...props}
        decision={decision}
        onChoose={onChoose}
        onMissedDeadlineRead={hasMissedDeadline && !props.readOnly ? acknowledge : undefined}
      />
    ),
    results: results && (
      <FetchedResults
        {...view}
        results={results}
        gamekey={game.key}
        unit={game.scoreUnit}
        backHref={backHref}
        rewatchHref={props.rewatchHref}
        onRematch={props.onRematch}
        onChat={chat?.onOpen}
        unreadChat={chat?.unread}
      />
    ),
    asking: chosen && {
      children: (
        <ErrorBoundary resetKeys={[chosen]} fallback={<ActionName action={chosen} />}>
          {hasPanel ? <game.Question {...view} action={chosen} /> : <ActionName action={chosen} />}
        </ErrorBoundary>
      ),
      blockedBy: props.connection === 'reconnecting' ? t('reconnecting') : undefined,
      onConfirm() {
        acknowledge();
        decision.lock(chosen);
        props.onAction(chosen);
      },
      onCancel: () => decision.choose(undefined),
    },
  };

  const order = game.Order && onOrder && table?.order && (
    <game.Order key={table.order.orderId} {...view} order={table.order} onOrder={onOrder} />
  );
  const phone = <PhoneScreen {...layout} />;
  const isKnown = hasPanel || results !== undefined || actions.length === 0;
  const Table = hasRoom && isKnown && state.board ? game.Table : undefined;
  return (
    <SelectionContext value={selection}>
      <OrderControl value={order}>
        {Table ? (
          // A table that cannot be fetched or drawn must not stop the game.
          <ErrorBoundary resetKeys={[decision.key]} fallback={phone}>
            <Suspense
              fallback={
                <main className={styles.hand}>
                  <PleaseWait gamekey={game.key} />
                </main>
              }
            >
              <WideScreen {...layout} Table={Table} />
            </Suspense>
          </ErrorBoundary>
        ) : (
          phone
        )}
        {!!table?.turnLimitMs && <TimeWarning {...view} />}
        {lit && (
          <ErrorBoundary resetKeys={[lit]} fallback={null}>
            <Suspense>
              <Lighting {...layout} action={lit} selection={selection} isWide={!!Table} />
            </Suspense>
          </ErrorBoundary>
        )}
      </OrderControl>
    </SelectionContext>
  );
}
