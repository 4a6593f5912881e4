import { type ComponentType, type ReactElement, useId, useState } from 'react';
import { GAMES } from '../../../catalogue/games';
import type { Action } from '../../../protocol/action';
import { type GameState, playerOf } from '../../../protocol/state';
import { CatchUpOffer } from '../../frame/CatchUpOffer/CatchUpOffer';
import { ChatButton } from '../../frame/ChatButton/ChatButton';
import type { TableProps } from '../../frame/game';
import type { LayoutProps } from '../../frame/GameScreen/layout';
import { useFocusOnDecision } from '../../frame/GameScreen/useFocusOnDecision';
import { HintButton } from '../../frame/HintButton/HintButton';
import { LanguageOffer } from '../../frame/LanguageOffer/LanguageOffer';
import { Memoized } from '../../frame/Memoized';
import { NextGame } from '../../frame/NextGame/NextGame';
import { RulesButton } from '../../frame/RulesButton/RulesButton';
import { TableMenu } from '../../frame/TableMenu/TableMenu';
import { useText } from '../../frame/text';
import { TurnClock } from '../../frame/TimeLeft/TimeLeft';
import { UndoButton } from '../../frame/UndoButton/UndoButton';
import { Button } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import { VisuallyHidden } from '../../ui/VisuallyHidden/VisuallyHidden';
import { type Surroundings, SurroundingsContext } from '../contexts';
import { Sheet } from '../Sheet/Sheet';
import { useWideText } from '../text';
import { Asking } from './Asking';
import { followKey, keepFocus } from './keys';
import { Stage } from './Stage';
import styles from './WideScreen.module.scss';

const NO_ACTIONS: never[] = [];

/** Puts a game's `Table` on the stage, with the frame's menu, notices, confirmation and results. */
export function WideScreen<S extends GameState, A extends Action>({
  Table,
  ...props
}: LayoutProps<S, A> & { Table: ComponentType<TableProps<S, A>> }): ReactElement {
  const t = useText();
  const wide = useWideText();
  const { game, state, userId, actions, decision, played, results, asking } = props;
  const view = { state, userId };
  const isReplay = played !== undefined;
  const table = useFocusOnDecision(decision.key, props.readOnly);
  const keysId = useId();
  const [pressed, setPressed] = useState<Element>();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [areResultsOpen, setResultsOpen] = useState(true);

  function notePress({ target }: { target: EventTarget }): void {
    const control = (target as Element).closest('[data-piece=lit], button');
    if (control && !control.matches('[data-rules]'))
      setPressed(control.closest('[data-anchor]') ?? control);
  }

  const surroundings: Surroundings = {
    back: (
      <Button size="square" href={props.backHref} aria-label={t('back')}>
        <Glyph name="back" />
      </Button>
    ),
    menu: (
      <>
        {results && (
          <Button size="small" variant="primary" onClick={() => setResultsOpen(true)}>
            {wide('results')} {state.table?.rematch && `· ${t('results.rematch')}`}
          </Button>
        )}
        {props.nextGame && <NextGame {...props.nextGame} />}
        {props.undo && <UndoButton {...props.undo} variant="inline" className={styles.undo} />}
        {props.hint && <HintButton {...props.hint.button} />}
        <RulesButton />
        <ChatButton />
        <Button
          size="square"
          aria-label={wide('menu')}
          aria-haspopup="dialog"
          onClick={() => setMenuOpen(true)}
        >
          <Glyph name="menu" />
        </Button>
      </>
    ),
    clock: <TurnClock {...view} className={styles.clock} />,
    offers: (
      <>
        {props.languageOffer && <LanguageOffer {...props.languageOffer} />}
        {props.catchUp && <CatchUpOffer {...props.catchUp} className={styles.offer} />}
        {props.hint?.line(styles.offer)}
      </>
    ),
    notices: props.notices,
    isReplay,
    played: played && <game.Question {...view} action={played} />,
  };

  return (
    <Stage label={playerOf(state, userId)?.username}>
      <VisuallyHidden>
        <h1>{GAMES[game.key].title}</h1>
        <p id={keysId}>{wide('keys')}</p>
      </VisuallyHidden>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- for its pieces */}
      <div
        ref={table}
        role="region"
        aria-label={t('table')}
        aria-describedby={keysId}
        aria-busy={decision.isLocked}
        tabIndex={0}
        className={styles.table}
        onClickCapture={notePress}
        onKeyDownCapture={(event) => ['Enter', ' '].includes(event.key) && notePress(event)}
        onKeyDown={followKey}
        onMouseDown={keepFocus}
      >
        <SurroundingsContext value={surroundings}>
          <Memoized
            of={Table}
            {...view}
            actions={isReplay ? NO_ACTIONS : actions}
            chosen={decision.chosen ?? played ?? undefined}
            onChoose={props.onChoose}
          />
        </SurroundingsContext>
      </div>
      {results && areResultsOpen && (
        <Sheet
          title={wide('results')}
          className={styles.results}
          onClose={() => setResultsOpen(false)}
        >
          {results}
        </Sheet>
      )}
      {asking && <Asking {...asking} anchor={pressed} />}
      {isMenuOpen && <TableMenu {...props.menu} onClose={() => setMenuOpen(false)} />}
    </Stage>
  );
}
