import type { ReactElement } from 'react';
import { useDraft } from '../../frame/draft';
import { Tabs } from '../../ui/Tabs/Tabs';
import { HeliopolisPanel } from '../HeliopolisPanel/HeliopolisPanel';
import { useText } from '../text';
import type { HeliopolisPanelProps } from '../view';
import { useBuying } from './useBuying';
import { useSelling } from './useSelling';

const TABS = ['buy', 'sell'] as const;

/** Buys cards from the river, or sells a lot of resources. */
export function MarketPanel(props: HeliopolisPanelProps): ReactElement {
  const t = useText();
  const [tab, setTab] = useDraft<'buy' | 'sell'>('tab', 'buy');
  const buying = useBuying(props);
  const selling = useSelling(props);
  const { children, ...layout } = tab === 'buy' ? buying : selling;
  return (
    <HeliopolisPanel
      {...props}
      {...layout}
      before={
        <Tabs
          label={t('case.MARKET')}
          tabs={TABS.map((id) => ({ id, label: t(`market.${id}`) }))}
          selected={tab}
          onSelect={setTab}
        />
      }
      title={t('market.title')}
      handles={({ kind }) => kind === 'buyCards' || kind === 'liftLimit' || kind === 'sellLot'}
    >
      {children}
    </HeliopolisPanel>
  );
}
