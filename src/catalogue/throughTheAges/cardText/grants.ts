import type { Good } from '../../../protocol/throughTheAges';
import { type Deed, type Grant, type Group, GROUPS } from '../vocabulary';
import { cardTitle } from '../words';
import type { Wording } from './wording';

/** What each deed is paid in, and so what its discount is counted in. */
export const PAID_IN: Record<Deed, readonly Good[]> = {
  grow: ['food'],
  build: ['resources'],
  upgrade: ['resources'],
  develop: ['science'],
  stage: ['resources'],
  enlist: ['food', 'resources'],
  convert: ['resources'],
};

function deedsText({ t, w }: Wording, grant: Grant, mood: string): string {
  const { deeds, groups = Object.keys(GROUPS) as Group[], only } = grant;
  if (only) return w('staff', { mood, card: cardTitle(t, only) });
  const sorts = groups.flatMap((group) => (group === 'production' ? GROUPS[group] : [group]));
  const what = t.or(sorts.map((sort) => w(`one.${sort}`)));
  return t.or(
    deeds.map((deed, index) => {
      // "Build or upgrade a farm" names the farm once.
      const sharesObject = deed === 'build' && deeds[index + 1] === 'upgrade';
      return w(`deed.${deed}`, { mood, what: sharesObject ? '' : what }).trim();
    }),
  );
}

/** As an order, or as what follows "may". */
export function grantText(words: Wording, grant: Grant, mood: 'order' | 'may'): string {
  const { t, w } = words;
  const { deeds, discount: count, isFree } = grant;
  const text = deedsText(words, grant, mood);
  if (isFree) return w('free', { text });
  if (!count) return text;
  const savings = deeds.map((deed) =>
    t.and(PAID_IN[deed].map((good) => t(`amount.${good}`, { count }))),
  );
  return w('discounted', { text, goods: t.or([...new Set(savings)]) });
}
