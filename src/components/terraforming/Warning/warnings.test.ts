import { expect, test } from 'vitest';
import { readMove } from '../../../catalogue/terraforming/moves';
import { moments } from '../moments';
import { CATALOGUE } from '../text';
import { purchaseWithPreludes, purchaseWithTwoCardPlays } from '../writtenMoments';
import { warningAbout } from './warnings';

const LOST = 'risque d’être défaussé pour 15 M€.';
const NO_CARD = `Sans carte jouable, Experts en écologie ${LOST}`;

test.each([
  [[], NO_CARD],
  [['large-convoy'], NO_CARD],
  [['power-grid', 'a'], undefined],
  [['power-grid', 'a', 'b'], NO_CARD],
  [['power-grid', 'a', 'trees'], undefined],
  [['trees', 'a', 'b', 'c', 'd', 'e'], `${NO_CARD} Faute de M€, Gigantesque astéroïde ${LOST}`],
])('buying %j warns: %s', (keptCardIds, warning) => {
  expect(
    warningAbout(CATALOGUE.french, purchaseWithPreludes, readMove('END_DRAFT', { keptCardIds })),
  ).toBe(warning);
});

test('two preludes that play a card need one each', () => {
  const about = (...keptCardIds: string[]): string | undefined =>
    warningAbout(
      CATALOGUE.french,
      purchaseWithTwoCardPlays,
      readMove('END_DRAFT', { keptCardIds }),
    );
  expect(about('power-grid')).toBe(
    `Avec une seule carte jouable, Experts en écologie ou Mécène excentrique ${LOST}`,
  );
  expect(about('power-grid', 'trees')).toBeUndefined();
});

test('keeping a prelude that may fail says what it needs', () => {
  const about = (...preludes: string[]): string | undefined =>
    warningAbout(CATALOGUE.french, moments.view('prelude'), readMove('PRELUDE', { preludes }));
  expect(about('mohole', 'eccentric-sponsor')).toBe(
    'Mécène excentrique demande une carte jouable. Un prélude injouable est défaussé pour 15 M€.',
  );
  expect(about('mohole', 'donation')).toBeUndefined();
});
