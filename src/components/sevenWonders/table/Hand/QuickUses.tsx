import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { DISCARD_COINS } from '../../../../catalogue/sevenWonders/effects';
import { totalOf } from '../../../../catalogue/sevenWonders/moves';
import { coinsText } from '../../../../catalogue/sevenWonders/words';
import type { SevenWondersAction } from '../../../../protocol/sevenWonders';
import { Icon } from '../../../ui/Icon/Icon';
import { VisuallyHidden } from '../../../ui/VisuallyHidden/VisuallyHidden';
import { Piece } from '../../../wide/Piece/Piece';
import { useText } from '../../text';
import type { Tab } from '../../turnChoice';
import { cityOf, titleOf, type WondersViewProps } from '../../view';
import type { Playable } from '../choosable';
import { refusalOf } from '../marks';
import { useTableText } from '../text';
import styles from './Hand.module.scss';

const ICONS = { play: gameIcon('flat-hammer'), stage: gameIcon('great-pyramid') };

interface Props extends WondersViewProps {
  playable: Playable;
  onUse: (tab: Tab, action: SevenWondersAction) => void;
}

/** Build, stage and discard, on the card itself. */
export function QuickUses({ playable, onUse, ...view }: Props): ReactElement {
  const t = useText();
  const words = useTableText();
  const phase = view.state.state;
  const { discard, isDuplicate } = playable;
  const card = titleOf(t, playable.card);
  const names = {
    play: t(phase === 'PLAY_LEADER' ? 'turn.leader.verb' : 'build'),
    stage: words('use.stage', { number: (cityOf(view)?.stages ?? 0) + 1 }),
  };
  const refusals = { play: refusalOf(t, phase, isDuplicate), stage: t('refusal.stage') };

  function paid(tab: Tab): ReactElement | undefined {
    if (!playable[tab]) return undefined;
    const { way } = playable[tab];
    const price = way ? totalOf(way.payment) : 0;
    return (
      <Piece
        side="bottom"
        explanation={way && `${names[tab]} · ${price > 0 ? coinsText(t, price) : t('pay.free')}`}
        reason={way ? undefined : refusals[tab]}
        onPick={way && (() => onUse(tab, way.action))}
      >
        <VisuallyHidden>{words('use.with', { use: names[tab], card })}</VisuallyHidden>{' '}
        <Icon src={ICONS[tab]} />
        {way && price}
      </Piece>
    );
  }

  return (
    <div className={styles.uses}>
      {paid('play')}
      {paid('stage')}
      {discard && (
        <Piece
          side="bottom"
          explanation={`${words('use.discard')} · +${coinsText(t, DISCARD_COINS)}`}
          onPick={() => onUse('play', discard)}
        >
          <VisuallyHidden>{words('use.with', { use: words('use.discard'), card })}</VisuallyHidden>{' '}
          <Icon src={gameIcon('two-coins')} />+{DISCARD_COINS}
        </Piece>
      )}
    </div>
  );
}
