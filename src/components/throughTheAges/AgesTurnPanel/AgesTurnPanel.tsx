import { type ReactElement, useEffect, useRef } from 'react';
import { only } from '../../../catalogue/moves';
import type { AgesOffer } from '../../../catalogue/throughTheAges/moves';
import { isAllowed } from '../../../protocol/action';
import { useDraft } from '../../frame/draft';
import { useOfferReader } from '../../frame/offers';
import { Section } from '../../frame/Section/Section';
import { Tabs } from '../../ui/Tabs/Tabs';
import { VisuallyHidden } from '../../ui/VisuallyHidden/VisuallyHidden';
import { actionName } from '../actionName';
import { AgesPanel, OfferButton } from '../AgesPanel/AgesPanel';
import { Changes, Price } from '../amounts/amounts';
import { CardOffers } from '../CardOffers/CardOffers';
import { CardRow } from '../CardRow/CardRow';
import { OfferList } from '../OfferList/OfferList';
import { useText } from '../text';
import { type AgesPanelProps, myCivilisation, offersIn } from '../view';
import styles from './AgesTurnPanel.module.scss';
import { isAtWork, type Shelf, shelfOf, WORKS } from './shelves';

const PAGES = ['row', 'works', 'hand'] as const;
type Page = (typeof PAGES)[number];
const SHELVES: Record<Page, readonly Shelf[]> = { row: ['row'], works: WORKS, hand: ['hand'] };

const isOpen = ({ action }: AgesOffer): boolean => isAllowed(action);

function Take({ of, offer: { action } }: { of: AgesPanelProps; offer: AgesOffer }): ReactElement {
  const t = useText();
  const reader = useOfferReader(t, of.state);
  const reason = reader.reasonOf(action);
  return (
    <div className={styles.take}>
      <OfferButton of={of} action={action} size="small">
        <span aria-hidden>{t('row.take')}</span>
        <VisuallyHidden>{actionName(t, reader, action)}</VisuallyHidden>{' '}
        <Price goods={action.price} />
      </OfferButton>
      {reason && <small>{reason}</small>}
    </div>
  );
}

/** The action phase: the card row, the civilisation's works and the hand, over End turn. */
export function AgesTurnPanel(props: AgesPanelProps): ReactElement {
  const t = useText();
  const { board } = props.state;
  const hand = myCivilisation(props)?.civilHand ?? [];
  const offers = offersIn(props).filter((offer) => shelfOf(offer, hand) !== undefined);
  const on = (...shelves: readonly (Shelf | undefined)[]): AgesOffer[] =>
    offers.filter((offer) => shelves.includes(shelfOf(offer, hand)));
  const openOn = (id: Page): number => on(...SHELVES[id]).filter(isOpen).length;
  const likely: readonly Page[] = isAtWork(props) ? ['works', ...PAGES] : PAGES;
  const [page, setPage] = useDraft<Page>('page', likely.find(openOn) ?? 'row');
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    top.current?.parentElement?.scrollTo({ top: 0 });
  }, [page]);
  const [end] = on('end');

  function take(slot: number): ReactElement | undefined {
    const offer = only(offers, 'take').find((one) => one.slot === slot);
    return offer && <Take of={props} offer={offer} />;
  }

  function works(shelf: (typeof WORKS)[number]): ReactElement | false {
    const shown = on(shelf).sort((a, b) => Number(isOpen(b)) - Number(isOpen(a)));
    return (
      shown.length > 0 && (
        <Section key={shelf} title={t(`shelf.${shelf}`)}>
          {shelf === 'powers' || shelf === 'tactics' ? (
            <CardOffers {...props} offers={shown} />
          ) : (
            <OfferList {...props} actions={shown.map(({ action }) => action)} />
          )}
        </Section>
      )
    );
  }

  return (
    <AgesPanel
      of={props}
      handled={offers}
      title={t('yourActions')}
      buttons={
        end && (
          <>
            <p className={styles.harvest}>
              <small>{t('harvest')}</small> <Changes action={end.action} />
            </p>
            <OfferButton of={props} action={end.action} variant="primary" />
          </>
        )
      }
    >
      <div ref={top} className={styles.tabs}>
        <Tabs
          label={t('yourActions')}
          selected={page}
          onSelect={setPage}
          tabs={PAGES.map((id) => ({
            id,
            label: t(`page.${id}`),
            badge: openOn(id) || undefined,
          }))}
        />
      </div>
      <div role="tabpanel" aria-label={t(`page.${page}`)} className={styles.page}>
        {page === 'row' && board && <CardRow board={board} below={take} />}
        {page === 'works' &&
          (on(...WORKS).length > 0 ? (
            WORKS.map(works)
          ) : (
            <Section title={t('page.works')} empty={t('works.none')} />
          ))}
        {page === 'hand' && (
          <Section title={t('hand.civil')} empty={hand.length === 0 && t('hand.none')}>
            <CardOffers {...props} cards={hand} offers={on('hand')} />
          </Section>
        )}
      </div>
    </AgesPanel>
  );
}
