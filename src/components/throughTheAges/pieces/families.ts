import type { Sky } from '../../../catalogue/definition';
import { gameIcon } from '../../../catalogue/gameIcon';
import {
  type Branch,
  type Card,
  type CardKind,
  type Group,
  GROUPS,
} from '../../../catalogue/throughTheAges/vocabulary';
import type { Look } from './looks';

export type Family = Exclude<CardKind, 'technology'> | Group;

export const familyOf = (card: Card): Family =>
  card.kind === 'technology' ? card.group : card.kind;

interface FamilyLook {
  /** Dark enough for white text. */
  color: string;
  /** Light enough for an ink drawing. */
  tint: string;
  sky: Sky;
  icon: string;
}

export const FAMILY_LOOKS: Record<Family, FamilyLook> = {
  production: { color: '#6E4418', tint: '#DDB98C', sky: 'sand', icon: gameIcon('windmill') },
  urban: { color: '#454F63', tint: '#C9D1E0', sky: 'azure', icon: gameIcon('modern-city') },
  unit: { color: '#9A2420', tint: '#FF9D8F', sky: 'ember', icon: gameIcon('crossed-swords') },
  government: { color: '#A3480A', tint: '#FFB877', sky: 'sand', icon: gameIcon('crown') },
  special: { color: '#1F56A0', tint: '#9FD3FF', sky: 'azure', icon: gameIcon('gears') },
  wonder: { color: '#5E2F91', tint: '#D9B8FF', sky: 'violet', icon: gameIcon('great-pyramid') },
  leader: { color: '#256B3A', tint: '#A9DC8A', sky: 'leaf', icon: gameIcon('laurel-crown') },
  action: { color: '#7A6000', tint: '#FFE27A', sky: 'olive', icon: gameIcon('scroll-unfurled') },
  event: { color: '#14595C', tint: '#8FDDD2', sky: 'teal', icon: gameIcon('hourglass') },
  territory: { color: '#4C5A1C', tint: '#D0D886', sky: 'leaf', icon: gameIcon('island') },
  tactic: { color: '#7C1F3F', tint: '#F5A3BC', sky: 'rose', icon: gameIcon('rally-the-troops') },
  aggression: { color: '#862E14', tint: '#F5AC86', sky: 'ember', icon: gameIcon('battle-axe') },
  war: { color: '#33262B', tint: '#CDBFC4', sky: 'rose', icon: gameIcon('swords-emblem') },
  bonus: { color: '#59503F', tint: '#E0D5BC', sky: 'olive', icon: gameIcon('shield') },
  pact: { color: '#2E3F86', tint: '#B5C2FF', sky: 'azure', icon: gameIcon('shaking-hands') },
};

const BRANCH_ICONS: Record<Branch, string> = {
  farm: gameIcon('windmill'),
  mine: gameIcon('war-pick'),
  lab: gameIcon('round-bottom-flask'),
  temple: gameIcon('candle-light'),
  arena: gameIcon('coliseum'),
  library: gameIcon('open-book'),
  theater: gameIcon('drama-masks'),
  infantry: gameIcon('swordman'),
  cavalry: gameIcon('horse-head'),
  artillery: gameIcon('cannon'),
  air: gameIcon('jet-fighter'),
};

export function branchLook(branch: Branch): Look {
  const isIn = (group: Group): boolean => (GROUPS[group] as readonly Branch[]).includes(branch);
  const group = isIn('unit') ? 'unit' : isIn('urban') ? 'urban' : 'production';
  return { color: FAMILY_LOOKS[group].tint, icon: BRANCH_ICONS[branch], round: true };
}

export function familyLook(family: Family): Look {
  const { tint, icon } = FAMILY_LOOKS[family];
  return { color: tint, icon, round: true };
}
