import { type ReactElement, useDeferredValue } from 'react';
import { BARRACK_GOLD } from '../../../catalogue/heliopolis/figures';
import type { HeliopolisOffer } from '../../../catalogue/heliopolis/moves';
import { isCaseType, SIDE_LENGTH, sideOf, SIDES } from '../../../catalogue/heliopolis/track';
import { at } from '../../../catalogue/lists';
import { type OfKind, only } from '../../../catalogue/moves';
import { isAllowed } from '../../../protocol/action';
import { Bill } from '../../frame/Bill/Bill';
import { ChooseButton } from '../../frame/ChooseButton/ChooseButton';
import { useDraft } from '../../frame/draft';
import { useOfferReader } from '../../frame/offers';
import { Section } from '../../frame/Section/Section';
import { Button } from '../../ui/Button/Button';
import { Choice } from '../../ui/Choice/Choice';
import { Token } from '../../ui/Token/Token';
import { HeliopolisPanel } from '../HeliopolisPanel/HeliopolisPanel';
import { CASE_LOOKS } from '../pieces/pieces';
import { useText } from '../text';
import { Track } from '../Track/Track';
import { type HeliopolisPanelProps, offersIn } from '../view';
import styles from './BarrackPanel.module.scss';

type Site = OfKind<HeliopolisOffer, 'addBarrack'>;

interface SitesProps {
  sites: Site[];
  chosen: Site | undefined;
  onSelect: (caseNumber: number) => void;
}

function Sites({ sites, chosen, onSelect }: SitesProps): ReactElement {
  const t = useText();
  return (
    <div className={styles.sites}>
      {sites.map((site) => {
        const { caseNumber, caseType } = site;
        return (
          <Choice
            key={caseNumber}
            leading={isCaseType(caseType) && <Token {...CASE_LOOKS[caseType]} size={30} />}
            title={t('barrack.square', { number: caseNumber })}
            detail={isCaseType(caseType) ? t(`case.${caseType}`) : caseType}
            selected={site === chosen}
            data-control={`pick:${site.action.offerId}`}
            onClick={() => onSelect(caseNumber)}
          />
        );
      })}
    </div>
  );
}

/** Places a barrack: a side of the track, then one of its free cases. */
export function BarrackPanel(props: HeliopolisPanelProps): ReactElement {
  const t = useText();
  const { reasonOf } = useOfferReader(t, props.state);
  const sites = only(offersIn(props), 'addBarrack');
  const [{ side, caseNumber }, select] = useDraft<{ side?: number; caseNumber?: number }>(
    'site',
    {},
  );
  // The dock answers a tap at once; the forty cases of the track may take a few frames more.
  const shownSide = useDeferredValue(side);
  const sitesOn = (index: number): Site[] =>
    sites.filter((site) => sideOf(site.caseNumber) === index);
  const chosen = sites.find((site) => site.caseNumber === caseNumber);
  const example = chosen ?? sites.find(({ action }) => isAllowed(action)) ?? sites[0];
  const wood = example?.price?.count;
  const price =
    wood === 0
      ? t('barrack.firstIsFree')
      : wood && t('costs', { goods: t('amount.WOOD', { count: wood }) });
  const sidePicker = (
    <div className={styles.sides} role="group" aria-label={t('barrack.sides')}>
      {SIDES.map((name, index) => (
        <Button
          key={name}
          size="small"
          disabled={sitesOn(index).length === 0}
          data-control={`side:${index}`}
          onClick={() => select({ side: index })}
        >
          {sitesOn(index).length === 0
            ? t('barrack.fullSide', { side: t(`side.${name}`) })
            : t(`side.${name}`)}
        </Button>
      ))}
    </div>
  );
  return (
    <HeliopolisPanel
      {...props}
      title={t('barrack.title')}
      subtitle={t('barrack.subtitle', { gold: BARRACK_GOLD })}
      handles={({ kind }) => kind === 'addBarrack'}
      dock={
        <Bill note={(example && reasonOf(example.action)) ?? price}>
          {chosen ? (
            <b>{t('barrack.square', { number: chosen.caseNumber })}</b>
          ) : (
            t(side === undefined ? 'barrack.chooseSide' : 'barrack.chooseSquare')
          )}
        </Bill>
      }
      buttons={
        <>
          <Button disabled={side === undefined} data-control="back" onClick={() => select({})}>
            {t('back')}
          </Button>
          <ChooseButton action={chosen?.action} onChoose={props.onChoose}>
            {t('build')}
          </ChooseButton>
        </>
      }
    >
      {shownSide !== undefined ? (
        <Section
          title={t('barrack.side', {
            side: t(`side.${at(SIDES, shownSide)}`),
            first: shownSide * SIDE_LENGTH,
            last: (shownSide + 1) * SIDE_LENGTH - 1,
          })}
          aside={t('barrack.free', { count: sitesOn(shownSide).length })}
        >
          <Sites
            sites={sitesOn(shownSide)}
            chosen={chosen}
            onSelect={(picked) => select({ side: shownSide, caseNumber: picked })}
          />
        </Section>
      ) : props.state.board ? (
        <Track state={props.state} className={styles.track}>
          {sidePicker}
        </Track>
      ) : (
        sidePicker
      )}
    </HeliopolisPanel>
  );
}
