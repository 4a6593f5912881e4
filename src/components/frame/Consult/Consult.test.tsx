import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { BOARD_TAB } from '../game';
import { Consult } from './Consult';

const TABS = [
  { id: 'hand', label: 'CARTES', View: () => <p>the hand</p> },
  { id: 'played', label: 'CARTES', View: () => <p>the played cards</p> },
  { id: 'rules', label: 'RÈGLES', View: () => <p>the rules</p> },
  { label: 'REVENUS', View: () => <p>the income</p> },
];

test.each([
  [undefined, 'the hand'],
  ['played', 'the played cards'],
  ['RÈGLES', 'the rules'],
  ['REVENUS', 'the income'],
  [BOARD_TAB, 'the board'],
  ['PLATEAU', 'the board'],
  ['unknown', 'the hand'],
])('an opening tab of %s shows %s', (openingTab, shown) => {
  const page = renderToStaticMarkup(
    <Consult
      state={{ state: 'MAIN' }}
      userId="1"
      tabs={TABS}
      Board={() => <p>the board</p>}
      openingTab={openingTab}
    />,
  );
  expect(page).toContain(`<p>${shown}</p>`);
  expect(page.match(/aria-selected="true"/g)).toHaveLength(1);
  expect(page.includes('Journal')).toBe(shown === 'the board');
});
