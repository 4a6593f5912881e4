import { type ComponentType, type ReactElement, useDeferredValue, useState } from 'react';
import type { GameState } from '../../../protocol/state';
import { Tabs } from '../../ui/Tabs/Tabs';
import { useSideways } from '../../ui/useSideways';
import { VisuallyHidden } from '../../ui/VisuallyHidden/VisuallyHidden';
import { DraftContext, draftsInMemory } from '../draft';
import { BOARD_TAB, type ConsultTab, type ViewProps } from '../game';
import { Journal } from '../Journal/Journal';
import styles from './Consult.module.scss';

const BOARD_LABEL = 'PLATEAU';

export interface ConsultProps<S extends GameState> extends ViewProps<S> {
  tabs: readonly ConsultTab<S>[];
  /** The id, or else the label, of the tab that is open at first. */
  openingTab?: string;
  /** Adds a last tab with this board and the journal. */
  Board?: ComponentType<ViewProps<S>>;
  /** A hidden view keeps its tab and its scroll, but is not drawn before it is first seen. */
  isVisible?: boolean;
}

export function Consult<S extends GameState>({
  tabs,
  openingTab,
  Board,
  isVisible = true,
  ...view
}: ConsultProps<S>): ReactElement {
  const { state, userId } = view;
  const all = tabs
    .filter((tab) => tab.isShown?.(state, userId) ?? true)
    .map((tab) => ({ ...tab, id: tab.id ?? tab.label }));
  if (Board) all.push({ id: BOARD_TAB, label: BOARD_LABEL, View: Board });
  const isSideways = useSideways();
  const [wanted, setWanted] = useState(openingTab);
  // What a tab keeps with `useDraft`, such as an order, is still there when it is opened again.
  const [kept] = useState(() => ({ store: draftsInMemory(), decision: '' }));
  const [wasSeen, setSeen] = useState(isVisible);
  if (isVisible && !wasSeen) setSeen(true);
  const tabNamed = (name: string | undefined): (typeof all)[number] | undefined =>
    all.find(({ id }) => id === name) ?? all.find(({ label }) => label === name) ?? all[0];
  // The underline moves at once; a tab full of cards may take a few frames more.
  const current = tabNamed(useDeferredValue(wanted));
  if (!current || !wasSeen) return <></>;
  // A game's own tab that has the board's label and no id stands for the board.
  const hasJournal = current.id === BOARD_TAB || current.id === BOARD_LABEL;
  return (
    <div className={styles.consult}>
      <Tabs
        label="Consulter"
        vertical={isSideways}
        className={styles.tabs}
        tabs={all.map(({ id, label, count }) => ({ id, label, badge: count?.(state, userId) }))}
        selected={(tabNamed(wanted) ?? current).id}
        onSelect={setWanted}
      />
      <div
        key={current.id}
        role="tabpanel"
        aria-label={current.label}
        tabIndex={0}
        className={styles.content}
      >
        <VisuallyHidden>
          <h2>{current.label}</h2>
        </VisuallyHidden>
        <DraftContext value={kept}>
          <current.View {...view} />
        </DraftContext>
        {hasJournal && <Journal {...view} className={styles.journal} />}
      </div>
    </div>
  );
}
