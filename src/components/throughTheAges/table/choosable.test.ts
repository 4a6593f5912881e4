import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readOffers } from '../../../catalogue/throughTheAges/moves';
import { choosable } from './choosable';

function at(moment: string, place) {
  const { state, viewer } = JSON.parse(
    readFileSync(`fixtures/moments/throughTheAges/${moment}.json`, 'utf8'),
  );
  return choosable(readOffers(state.state, state.actions[viewer.userId]))(place).map(
    ({ kind }) => kind,
  );
}

test('a technology holds what is built on it and taken off it', () => {
  expect(at('early-actions', 'card:bronze')).toEqual(['build', 'destroy']);
});

test('a power is on its leader, and an event’s gift is listed', () => {
  expect(new Set(at('enlist', 'card:barbarossa'))).toEqual(new Set(['enlist']));
  expect(at('free-action', 'list')).toContain('build');
  expect(at('free-action', 'bar')).toEqual(['pass']);
});
