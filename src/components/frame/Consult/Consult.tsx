import { type ComponentType, type ReactElement, useDeferredValue, useState } from 'react';
import { FRENCH } from '../../../catalogue/language/text';
import type { GameState } from '../../../protocol/state';
import { useGameText } from '../../language/catalogue';
import { Tabs } from '../../ui/Tabs/Tabs';
import { useSideways } from '../../ui/useSideways';
import { VisuallyHidden } from '../../ui/VisuallyHidden/VisuallyHidden';
import { createSelection, SelectionContext } from '../draft';
import { BOARD_TAB, type ConsultTab, type Game, type ViewProps } from '../game';
import { Journal } from '../Journal/Journal';
import { TABLE_TEXT, useText } from '../text';
import styles from './Consult.module.scss';

export interface ConsultProps<S extends GameState> extends ViewProps<S> {
  tabs: readonly ConsultTab<S>[];
  /** Where a tab's label is found, as `tab.<id>`, in another language than French. */
  catalogue?: Game['catalogue'];
  /** The id, or else the label, of the tab that is open at first. */
  openingTab?: string;
  /** Adds a last tab with this board and the journal. */
  Board?: ComponentType<ViewProps<S>>;
  /** A hidden view keeps its tab and its scroll, but is not drawn before it is first seen. */
  isVisible?: boolean;
}

export function Consult<S extends GameState>({
  tabs,
  catalogue,
  openingTab,
  Board,
  isVisible = true,
  ...view
}: ConsultProps<S>): ReactElement {
  const t = useText();
  const { state, userId } = view;
  const gameText = useGameText<unknown>(catalogue ?? TABLE_TEXT);
  const labelOf = ({ id, label }: ConsultTab<S>): string =>
    (t.language !== FRENCH && gameText.find(`tab.${id}`)) || label;
  const all = tabs
    .filter((tab) => tab.isShown?.(state, userId) ?? true)
    .map((tab) => ({ ...tab, id: tab.id ?? tab.label, given: tab.label, label: labelOf(tab) }));
  if (Board)
    all.push({
      id: BOARD_TAB,
      given: TABLE_TEXT.french('boardTab'),
      label: t('boardTab'),
      View: Board,
    });
  const isSideways = useSideways();
  const [wanted, setWanted] = useState(openingTab);
  // What a tab keeps with `useDraft`, such as an order, is still there when it is opened again.
  const [kept] = useState(createSelection);
  const [wasSeen, setSeen] = useState(isVisible);
  if (isVisible && !wasSeen) setSeen(true);
  const tabNamed = (name: string | undefined): (typeof all)[number] | undefined =>
    all.find(({ id }) => id === name) ?? all.find(({ given }) => given === name) ?? all[0];
  // The underline moves at once; a tab full of cards may take a few frames more.
  const current = tabNamed(useDeferredValue(wanted));
  if (!current || !wasSeen) return <></>;
  // A game's own tab that has the board's label and no id stands for the board.
  const hasJournal = current.id === BOARD_TAB || current.id === TABLE_TEXT.french('boardTab');
  return (
    <div className={styles.consult}>
      <Tabs
        label={t('consultTabs')}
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
        <SelectionContext value={kept}>
          <current.View {...view} />
        </SelectionContext>
        {hasJournal && <Journal {...view} className={styles.journal} />}
      </div>
    </div>
  );
}
