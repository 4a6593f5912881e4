import type { ReactElement } from 'react';
import { range } from '../../../catalogue/lists';
import { findCard } from '../../../catalogue/throughTheAges/cards';
import { GROUPS } from '../../../catalogue/throughTheAges/vocabulary';
import type { Civilisation as Holdings } from '../../../protocol/throughTheAges';
import { Price } from '../amounts/amounts';
import type { Chip } from '../CardChips/CardChips';
import { Mark } from '../pieces/pieces';
import { type Text, useText } from '../text';
import styles from './Civilisation.module.scss';

type Worded = Chip & { note: string };

const BRANCHES: readonly string[] = Object.values(GROUPS).flat();
export const BANK_FIGURES = [
  'yellowBank',
  'blueBank',
  'populationCost',
  'consumption',
  'discontent',
  'colonisation',
  'urbanLimit',
] as const;

/** Farms, mines, urban buildings and units, each from the oldest. */
function rankOf(id: string): number {
  const card = findCard(id);
  return card?.kind === 'technology' ? BRANCHES.indexOf(card.branch) * 10 + card.level : 0;
}

function Workers({ count }: { count: number }): ReactElement {
  const t = useText();
  return (
    <span className={styles.tokens} role="img" aria-label={t('amount.population', { count })}>
      {range(count).map((index) => (
        <Mark key={index} of="population" size={17} />
      ))}
    </span>
  );
}

/** Each technology that takes workers, with how many it has. */
export function technologiesOf({ workers }: Holdings): [string, number][] {
  return Object.entries(workers).sort(([a], [b]) => rankOf(a) - rankOf(b));
}

export function technologies(t: Text, civilisation: Holdings): Chip[] {
  const { stock } = civilisation;
  return technologiesOf(civilisation).map(([card, count]) => {
    const note = (
      <>
        {count > 0 ? <Workers count={count} /> : t('noWorker')}{' '}
        <span className={styles.stored}>
          <Price goods={{ blueTokens: stock[card] }} />
        </span>
      </>
    );
    return { card, note };
  });
}

export function rulers(
  t: Text,
  { government, leader, tactic, armies, specials }: Holdings,
): Worded[] {
  return [
    { card: government, note: t('role.government') },
    ...(leader === undefined ? [] : [{ card: leader, note: t('role.leader') }]),
    ...(tactic === undefined ? [] : [{ card: tactic, note: t('armies', armies) }]),
    ...specials.map((card) => ({ card, note: t('role.special') })),
  ];
}

export function monuments(t: Text, { wonders, site }: Holdings): Worded[] {
  const done = wonders.map(({ card, isRuin, hasFace }) => ({
    card,
    note: t.list([
      t(isRuin ? 'wonder.ruin' : 'wonder.done'),
      ...(hasFace ? [t('wonder.face')] : []),
    ]),
  }));
  const card = site && findCard(site.card);
  if (!site || card?.kind !== 'wonder') return done;
  const note = t('wonder.site', { built: site.built, count: card.stages.length });
  return [...done, { card: site.card, note }];
}
