import { expect, test } from 'vitest';
import { botMoves, startMatch, viewMatch } from '../../../simulator/engine/match';
import { terraforming } from '../../../simulator/games/terraforming/rules';
import { recordedPlayers } from '../../../simulator/recordings/botGame';
import { createPhrasebook } from '../../../src/catalogue/language/phrasebook';
import { createText } from '../../../src/catalogue/language/text';
import { cardOf, PROJECTS } from '../../../src/catalogue/terraforming/cards';
import { BEGINNER, CORPORATIONS } from '../../../src/catalogue/terraforming/corporations';
import { describeCard, describeRequirement } from '../../../src/catalogue/terraforming/describe';
import { AWARDS, MILESTONES, STANDARD_PROJECTS } from '../../../src/catalogue/terraforming/figures';
import * as en from '../../../src/catalogue/terraforming/messages/en';
import * as fr from '../../../src/catalogue/terraforming/messages/fr';
import { frenchCardName, say } from '../../../src/catalogue/terraforming/phrases';
import { PRELUDES } from '../../../src/catalogue/terraforming/preludes';
import { TERMS } from '../../../src/catalogue/terraforming/terms';
import { TILE_TYPES } from '../../../src/catalogue/terraforming/vocabulary';
import { cardName } from '../../../src/catalogue/terraforming/words';
import type { Phrase } from '../../../src/protocol/phrase';

const t = createText<typeof fr.messages>(en.messages, 'en');
const english = createPhrasebook(en.phrases, t, TERMS);
const CARDS = [...PROJECTS, ...CORPORATIONS, BEGINNER, ...PRELUDES];
const BROKEN = /undefined|NaN|object|[àçéèê]| [:;?%]/;

const idsOf = (items: readonly { id: string }[]) => items.map(({ id }) => id);

test.each([
  ['card.', idsOf(CARDS)],
  ['title.', idsOf([...STANDARD_PROJECTS, ...MILESTONES, ...AWARDS])],
  ['rule.', idsOf([...MILESTONES, ...AWARDS])],
  ['tile.', TILE_TYPES],
])('each language has one "%s" message for each id, and no other', (prefix, ids) => {
  for (const { messages } of [fr, en]) {
    const keys = Object.keys(messages).filter((key) => key.startsWith(prefix));
    expect(keys.sort()).toEqual(ids.map((id) => prefix + id).sort());
  }
});

test('every card has its own English name, and a sound text', () => {
  expect(new Set(CARDS.map(({ id }) => cardName(t, id))).size).toBe(CARDS.length);
  for (const card of CARDS) {
    const texts = [
      cardName(t, card.id),
      describeRequirement(t, card.requires ?? {}),
      describeCard(t, card),
    ];
    expect(texts.join('\n')).not.toMatch(BROKEN);
  }
});

test('a corporation keeps its name, under which the statistics are sent', () => {
  for (const { id } of CORPORATIONS) expect(cardName(t, id)).toBe(frenchCardName(id));
});

test.each([
  ['domed-crater', 'max 7% O₂', 'Production −1 energy, +3 M€. Gain 3 plants. Place a city.'],
  ['lake-marineris', 'min 0 °C', 'Place 2 oceans.'],
  [
    'regolith-eaters',
    '',
    'Action: add 1 microbe here; OR spend 2 microbes from here, then +1 oxygen step.',
  ],
  [
    'birds',
    'min 13% O₂',
    'One player must lose 2 plant production (you, if no one else can). Action: add 1 animal here. 1 VP per resource here.',
  ],
  ['worms', 'min 4% O₂', 'Production +1 plant per 2 Microbe tags you own. This card’s tag counts.'],
  ['rover-construction', '', 'For each city anyone places: gain 2 M€.'],
  ['fusion-power', '2 Power tags', 'Production +3 energy.'],
])('%s reads as it should', (id, requirement, text) => {
  expect(describeRequirement(t, cardOf(id).requires ?? {})).toBe(requirement);
  expect(describeCard(t, cardOf(id))).toBe(text);
});

test('the journal names cards, payments and victims', () => {
  const phrases = [
    say('plays', { card: 'ai-central', payment: { megaCredit: 15, steel: 3 } }),
    say('cutsProduction', { amount: [2, 'plant'], victim: 'a' }),
    say('losesPrelude', {
      card: 'huge-asteroid',
      aside: say('reason.lacks', { amount: [2, 'money'] }),
      refund: 15,
    }),
  ];
  expect(phrases.map((phrase) => english.text(phrase, [{ userId: 'a', username: 'Ada' }]))).toEqual(
    [
      'plays AI Central for 15 M€ and 3 steel',
      'cuts Ada’s production by 2 plants',
      'cannot play Huge Asteroid (short by 2 M€) and receives 15 M€',
    ],
  );
});

test('every phrase of games between bots is worded in English', () => {
  const phrases = new Map<string, Phrase>();
  function collect(value) {
    if (typeof value?.key === 'string') phrases.set(JSON.stringify(value), value);
    else if (value && typeof value === 'object') Object.values(value).forEach(collect);
  }
  for (const seats of [2, 3, 4]) {
    let last = startMatch(terraforming, recordedPlayers(terraforming, seats), 'english');
    for (const { seat, match } of botMoves(terraforming, last, 'english')) {
      collect(viewMatch(terraforming, last, seat));
      last = match;
    }
    collect(viewMatch(terraforming, last, 0));
  }

  const keys = [...new Set([...phrases.values()].map(({ key }) => key))];
  expect(keys).toEqual(
    expect.arrayContaining([
      'plays',
      'buys.secret',
      'reason.requirement',
      'option.branch',
      'score.rating',
    ]),
  );
  for (const phrase of phrases.values()) expect(english.text(phrase)).not.toMatch(BROKEN);
});
