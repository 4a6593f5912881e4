import type { ReactElement, ReactNode } from 'react';
import { findCard } from '../../../../catalogue/sevenWonders/cards';
import type { Place } from '../../../../catalogue/sevenWonders/city';
import { DISCARD_COINS } from '../../../../catalogue/sevenWonders/effects';
import { totalOf } from '../../../../catalogue/sevenWonders/moves';
import { Button } from '../../../ui/Button/Button';
import { Piece } from '../../../wide/Piece/Piece';
import { MainButton } from '../../../wide/TableLayout/MainButton';
import { discountsOn } from '../../discounts';
import { Coins, Cost } from '../../pieces/pieces';
import { useText } from '../../text';
import { switchedTo, type Tab } from '../../turnChoice';
import { titleOf, whyFree } from '../../view';
import type { Playable } from '../choosable';
import { lacking, worthOf } from '../hints';
import { refusalOf } from '../marks';
import type { DecisionProps } from '../props';
import { useTableText } from '../text';
import styles from './Uses.module.scss';
import { Ways } from './Ways';

interface Props extends DecisionProps {
  place: Place;
  playable: Playable;
}

/** Why the card costs what it does, or cannot be built. */
function Terms({ place, playable, ...view }: Props): ReactElement {
  const t = useText();
  const words = useTableText();
  const { card, play, isDuplicate } = playable;
  const { way } = play;
  const isOwed = !isDuplicate && !way?.free;
  const missing = isOwed ? lacking(place.city, findCard(card.idname)?.cost ?? []) : [];
  const isSimplyFree = way && totalOf(way.payment) === 0 && play.ways.length === 1;
  return (
    <div className={styles.terms}>
      {!way && <p className={styles.refusal}>{refusalOf(t, view.state.state, isDuplicate)}</p>}
      {isSimplyFree && (
        <p>
          <b>{t('pay.free')}</b> · {whyFree(t, way, place.city) ?? t('free.nothingToBuy')}
        </p>
      )}
      {missing.length > 0 && (
        <p>
          {words('use.lacking')} <Cost cost={missing} />
        </p>
      )}
      {way && discountsOn(t, view, way).map((discount) => <p key={discount}>{discount}</p>)}
    </div>
  );
}

/** The selected card: its trades, the cheapest first, and what may be done with it. */
export function Uses(props: Props): ReactElement {
  const t = useText();
  const words = useTableText();
  const { state, place, playable, offers, choice, onSelect, onChoose } = props;
  const { card, play, stage, discard, isDuplicate } = playable;
  const worth = isDuplicate ? 0 : worthOf(place, card.idname);

  function ways(tab: Tab, label: string): ReactNode {
    const use = playable[tab];
    if (!use?.way) return undefined;
    if (use.ways.length === 1 && (tab === 'stage' || totalOf(use.way.payment) === 0))
      return undefined;
    return (
      <Ways
        use={use}
        label={label}
        city={place.city}
        onSelect={(way) => onSelect({ ...switchedTo(choice, tab), way })}
      />
    );
  }

  function button(tab: Tab, name: string): ReactElement {
    const way = playable[tab]?.way;
    const price = way ? totalOf(way.payment) : 0;
    const content = (
      <span>
        {name}
        {price > 0 && (
          <>
            {' '}
            · <Coins count={price} />
          </>
        )}
      </span>
    );
    return tab === offers.main ? (
      <MainButton action={way?.action} onChoose={onChoose}>
        {content}
      </MainButton>
    ) : (
      <Button
        variant="paper"
        size="small"
        disabled={!way}
        data-control={way?.action.offerId}
        onClick={() => way && onChoose(way.action)}
      >
        {content}
      </Button>
    );
  }

  return (
    <div role="group" aria-label={t('turn.uses')} className={styles.uses} data-anchor>
      <div className={styles.part}>
        <div className={styles.head}>
          <h3>{titleOf(t, card)}</h3>
          {worth > 0 && (
            <Piece side="left" className={styles.worth} explanation={words('use.worthNow')}>
              {words('use.worth', { points: worth })}
            </Piece>
          )}
        </div>
        <Terms {...props} />
        {play.way && ways('play', t('pay.title'))}
      </div>
      <div className={styles.part}>
        {button('play', t(state.state === 'PLAY_LEADER' ? 'turn.leader.verb' : 'build'))}
        {stage && stage.ways.length > 1 && <h4>{words('use.stagePayment')}</h4>}
        {ways('stage', words('use.stagePayment'))}
        <div className={styles.others}>
          {stage && button('stage', words('use.stage', { number: place.city.stages + 1 }))}
          {discard && (
            <Button
              variant="paper"
              size="small"
              data-control={discard.offerId}
              onClick={() => onChoose(discard)}
            >
              {words('use.discard')} +{DISCARD_COINS}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
