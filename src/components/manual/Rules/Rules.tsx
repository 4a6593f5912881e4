import { type ReactElement, use, useEffect, useRef, useState } from 'react';
import { type Host, HostContext } from '../../ui/host';
import { Tabs } from '../../ui/Tabs/Tabs';
import { CardList } from '../CardList/CardList';
import { Legend } from '../Legend/Legend';
import type { Manual } from '../manual';
import { useManualText } from '../text';
import { useManual } from '../useManual';
import { Part } from './Part';
import styles from './Rules.module.scss';
import { useOptionsPart } from './useOptionsPart';

export interface RulesProps {
  /** From `loadManual`. */
  manual: Manual;
  /** Opens at the part that explains this phase, and marks it. */
  phase?: string;
  /** Opens at this part instead, or at `legend` or `cards`. */
  start?: string;
}

const VIEWS = ['rules', 'legend', 'cards'] as const;
type View = (typeof VIEWS)[number];

function goTo(host: Host, root: HTMLElement | null, id: string | undefined): void {
  const parts = [...(root?.querySelectorAll<HTMLElement>('[data-part]') ?? [])];
  const part = parts.find(({ dataset }) => dataset.part === id);
  if (part) host.reveal(part);
  if (host.isAttending()) part?.focus({ preventScroll: true });
}

/** A game's rules, its legend and its cards, under three tabs. */
export function Rules({ manual, phase = '', start }: RulesProps): ReactElement {
  const content = useManual(manual);
  const t = useManualText();
  const options = useOptionsPart(manual.key);
  const parts = Object.entries({ ...content.parts, ...(options && { options }) });
  const lengths = {
    rules: parts.length,
    legend: content.legend.length,
    cards: content.families.length,
  };
  const shown = VIEWS.filter((id) => lengths[id] > 0);
  const current = Object.hasOwn(manual.partOf, phase) ? manual.partOf[phase] : undefined;
  // The game goes on beneath, and must not move the page that is being read.
  const [opening] = useState(start ?? current);
  const [view, setView] = useState(VIEWS.find((name) => name === start) ?? 'rules');
  // A view is drawn when first seen, then kept, with its search.
  const [seen, setSeen] = useState([view]);
  const host = use(HostContext);
  const root = useRef<HTMLDivElement>(null);

  useEffect(() => {
    // After the page around it has been scrolled to its top, or a dialog has taken the focus.
    const frame = requestAnimationFrame(() => goTo(host, root.current, opening));
    return () => cancelAnimationFrame(frame);
  }, [host, opening]);

  function show(next: View): void {
    setView(next);
    if (!seen.includes(next)) setSeen([...seen, next]);
    const [tabs, top] = [
      root.current?.firstElementChild,
      root.current?.getBoundingClientRect().top,
    ];
    if (tabs && top !== undefined && top < tabs.getBoundingClientRect().top)
      root.current?.scrollIntoView();
  }

  const views: Record<View, ReactElement> = {
    rules: (
      <div className={styles.columns}>
        <nav className={styles.contents} aria-label={t('contents')}>
          {parts.map(([id, { title }]) => (
            <button key={id} type="button" onClick={() => goTo(host, root.current, id)}>
              {title}
            </button>
          ))}
        </nav>
        <div className={styles.parts}>
          {parts.map(([id, part]) => (
            <Part key={id} id={id} part={part} isCurrent={id === current} />
          ))}
        </div>
      </div>
    ),
    legend: <Legend groups={content.legend} />,
    cards: <CardList families={content.families} />,
  };

  return (
    <div ref={root} className={styles.rules}>
      <div className={styles.tabs} hidden={shown.length === 1}>
        <Tabs
          label={t('views')}
          variant="pills"
          tabs={shown.map((id) => ({ id, label: t(id) }))}
          selected={view}
          onSelect={show}
        />
      </div>
      {seen.map((id) => (
        <div
          key={id}
          role="tabpanel"
          aria-label={t(id)}
          hidden={id !== view}
          className={styles.view}
        >
          {views[id]}
        </div>
      ))}
    </div>
  );
}
