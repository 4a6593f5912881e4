import type { ReactElement } from 'react';
import { Panel, type PanelLayoutProps } from '../frame/Panel/Panel';
import { Purse } from './Purse/Purse';
import { useText } from './text';
import { eraOf, type MegawattViewProps } from './view';

/** A panel headed by the age, the round and the viewer's purse. */
export function MegawattPanel({
  state,
  userId,
  ...layout
}: MegawattViewProps & PanelLayoutProps): ReactElement {
  const t = useText();
  return (
    <Panel eyebrow={eraOf(t, state)} aside={<Purse state={state} userId={userId} />} {...layout} />
  );
}
