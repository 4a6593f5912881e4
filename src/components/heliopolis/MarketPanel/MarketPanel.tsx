import type { ReactElement } from 'react';
import { useDraft } from '../../frame/draft';
import { Tabs } from '../../ui/Tabs/Tabs';
import { HeliopolisPanel } from '../HeliopolisPanel/HeliopolisPanel';
import type { HeliopolisPanelProps } from '../view';
import { useBuying } from './useBuying';
import { useSelling } from './useSelling';

const TABS = [
  { id: 'buy', label: 'Acheter' },
  { id: 'sell', label: 'Vendre' },
] as const;

/** Buys cards from the river, or sells a lot of resources. */
export function MarketPanel(props: HeliopolisPanelProps): ReactElement {
  const [tab, setTab] = useDraft<'buy' | 'sell'>('tab', 'buy');
  const buying = useBuying(props);
  const selling = useSelling(props);
  const { children, ...layout } = tab === 'buy' ? buying : selling;
  return (
    <HeliopolisPanel
      {...props}
      {...layout}
      before={<Tabs label="Marché" tabs={TABS} selected={tab} onSelect={setTab} />}
      title="Le Marché"
      handles={({ kind }) => kind === 'buyCards' || kind === 'liftLimit' || kind === 'sellLot'}
    >
      {children}
    </HeliopolisPanel>
  );
}
