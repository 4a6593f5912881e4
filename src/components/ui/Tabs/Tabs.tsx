import { List, Root, Trigger } from '@radix-ui/react-tabs';
import clsx from 'clsx';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { Badge } from '../Badge/Badge';
import styles from './Tabs.module.scss';

export interface Tab<Id extends string> {
  id: Id;
  label: ReactNode;
  /** A count or a sign, shown in a disc. */
  badge?: ReactNode;
  disabled?: boolean;
  /** Turns the tab green. */
  go?: boolean;
}

export interface TabsProps<Id extends string> {
  /** Names the list for screen readers. */
  label: string;
  /** In the order shown, each with an id and a label. */
  tabs: readonly Tab<Id>[];
  /** The id of the open tab. */
  selected: Id;
  /** Given the id of the tab that was clicked, or reached with the arrow keys. */
  onSelect: (id: Id) => void;
  /** `pills` switch a whole screen; `underline` switches a part of it. */
  variant?: 'pills' | 'underline';
  /** Stacks `underline` tabs in a column. */
  vertical?: boolean;
  /** Added to its outer element, to place or size it. */
  className?: string;
}

export function Tabs<Id extends string>({
  label,
  tabs,
  selected,
  onSelect,
  variant = 'underline',
  vertical,
  className,
}: TabsProps<Id>): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  // Radix would report a press twice, as it begins, and a bare `click()` never. So a pointer selects
  // with its click, and a key selects the tab that it brings the focus to.
  const isByKey = useRef(false);

  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-selected="true"]');
    if (!list.current || !current) return;
    if (vertical) list.current.scrollTop = current.offsetTop - list.current.clientHeight / 2;
    else list.current.scrollLeft = current.offsetLeft - list.current.clientWidth / 2;
  }, [selected, vertical]);

  return (
    <Root asChild value={selected} orientation={vertical ? 'vertical' : 'horizontal'}>
      <List
        ref={list}
        aria-label={label}
        className={clsx(styles[variant], className)}
        onPointerDown={() => (isByKey.current = false)}
        onKeyDown={() => (isByKey.current = true)}
      >
        {tabs.map((tab) => (
          <Trigger
            key={tab.id}
            value={tab.id}
            className={styles.tab}
            // The panels are the caller's, and have no id to point to.
            aria-controls={undefined}
            disabled={tab.disabled}
            data-control={`tab:${tab.id}`}
            data-go={tab.go || undefined}
            onClick={() => onSelect(tab.id)}
            onFocus={() => isByKey.current && tab.id !== selected && onSelect(tab.id)}
          >
            {tab.label}
            {tab.badge !== undefined && (
              <>
                {' '}
                <Badge>{tab.badge}</Badge>
              </>
            )}
          </Trigger>
        ))}
      </List>
    </Root>
  );
}
