import { compiled, type Translation } from '../../../../../catalogue/language/compiled';
import type * as french from './fr';

export const messages = compiled<Translation<typeof french.messages>>({
  onMobile: 'For phones and tablets',
  onDesktop: 'For Mac and Windows',
  comingSoon: '{outlet} · coming soon',
  launcherFor: 'Launcher for {system}',
  pictures: 'Pictures',
  picturesSoon: 'Pictures are coming soon.',

  'feature.deck.title': 'Build your deck',
  'feature.deck.text': 'Choose the cards that you will fight with.',
  'feature.tactics.title': 'Fight with tactics',
  'feature.tactics.text': 'Every turn is a problem to solve, among the Greek myths.',
  'feature.runs.title': 'Fall, and start again',
  'feature.runs.text': 'It is a rogue-like: each run is a new attempt.',
  'feature.realTime.title': 'Real time',
  'feature.realTime.text': 'No turns: decide fast, and see it happen.',
  'feature.online.title': 'Online matches',
  'feature.online.text': 'Meet other players from your computer.',
  'feature.ranking.title': 'ELO ranking',
  'feature.ranking.text': 'Each ranked match moves your rating.',
});
