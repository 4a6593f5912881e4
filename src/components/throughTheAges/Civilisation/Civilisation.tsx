import type { ReactElement } from 'react';
import { range } from '../../../catalogue/lists';
import { findCard } from '../../../catalogue/throughTheAges/cards';
import { GROUPS } from '../../../catalogue/throughTheAges/vocabulary';
import { ageName } from '../../../catalogue/throughTheAges/words';
import type { Civilisation as Holdings } from '../../../protocol/throughTheAges';
import { Section } from '../../frame/Section/Section';
import { Ledger } from '../AgesStrip/Ledger';
import { Reading } from '../amounts/amounts';
import { CardChips, type Chip } from '../CardChips/CardChips';
import { type Text, useText } from '../text';
import styles from './Civilisation.module.scss';

export interface CivilisationProps {
  /** One of the board's `civilisations`. */
  civilisation: Holdings;
}

const BRANCHES: readonly string[] = Object.values(GROUPS).flat();
const DETAILS = [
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

function Tokens(props: { color: 'yellow' | 'blue'; count: number; label: string }): ReactElement {
  return (
    <span className={styles.tokens} data-color={props.color} role="img" aria-label={props.label}>
      {range(props.count).map((index) => (
        <i key={index} />
      ))}
    </span>
  );
}

function technologies(t: Text, { workers, stock }: Holdings): Chip[] {
  return Object.entries(workers)
    .sort(([a], [b]) => rankOf(a) - rankOf(b))
    .map(([card, count]) => {
      const stored = stock[card] ?? 0;
      const note = (
        <>
          {count > 0 ? (
            <Tokens color="yellow" count={count} label={t('amount.population', { count })} />
          ) : (
            t('noWorker')
          )}{' '}
          {stored > 0 && (
            <Tokens color="blue" count={stored} label={t('amount.blueTokens', { count: stored })} />
          )}
        </>
      );
      return { card, note };
    });
}

function rulers(t: Text, { government, leader, tactic, armies, specials }: Holdings): Chip[] {
  return [
    { card: government, note: t('role.government') },
    ...(leader === undefined ? [] : [{ card: leader, note: t('role.leader') }]),
    ...(tactic === undefined ? [] : [{ card: tactic, note: t('armies', armies) }]),
    ...specials.map((card) => ({ card, note: t('role.special') })),
  ];
}

function monuments(t: Text, { wonders, site }: Holdings): Chip[] {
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

/** All that is public of one civilisation. */
export function Civilisation({ civilisation }: CivilisationProps): ReactElement {
  const t = useText();
  const { figures, colonies, civilHand, militaryLevels, hasResigned } = civilisation;
  const parts = [
    { title: t('civilisation.workers'), chips: technologies(t, civilisation) },
    { title: t('civilisation.rulers'), chips: rulers(t, civilisation) },
    { title: t('civilisation.wonders'), chips: monuments(t, civilisation) },
    { title: t('civilisation.colonies'), chips: colonies.map((card) => ({ card })) },
  ].filter(({ chips }) => chips.length > 0);
  return (
    <div className={styles.civilisation}>
      {hasResigned && <b>{t('resigned')}</b>}
      <Ledger figures={figures} />
      {parts.map(({ title, chips }) => (
        <Section key={title} title={title}>
          <CardChips chips={chips} />
        </Section>
      ))}
      <Section title={t('civilisation.banks')}>
        <ul className={styles.details}>
          {DETAILS.map((figure) => (
            <li key={figure}>
              <span aria-hidden>{t(`figure.${figure}`)}</span>
              <Reading of={figure}>{figures[figure]}</Reading>
            </li>
          ))}
        </ul>
      </Section>
      <Section
        title={t('hand.civil')}
        aside={t('hand.size', { count: civilHand.length, limit: figures.civilHandLimit })}
        empty={civilHand.length === 0 && t('hand.none')}
      >
        <CardChips chips={civilHand.map((card) => ({ card }))} />
      </Section>
      <Section
        title={t('hand.military')}
        aside={t('hand.size', { count: militaryLevels.length, limit: figures.militaryHandLimit })}
        empty={militaryLevels.length === 0 && t('hand.none')}
      >
        <Backs levels={militaryLevels} />
      </Section>
    </div>
  );
}

/** Hidden cards, by the age on their backs. */
export function Backs({ levels }: { levels: readonly number[] }): ReactElement {
  return (
    <ul className={styles.backs}>
      {levels.map((level, index) => (
        <li key={index}>{ageName(level)}</li>
      ))}
    </ul>
  );
}
