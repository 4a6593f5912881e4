import type { CaseType, Material, Resource } from '../../protocol/heliopolis';
import { at } from '../lists';
import { FAITH_PER_YIELD, LOCAL_YIELD, OTHER_YIELD } from './figures';

export const SIDE_LENGTH = 10;

/** Clockwise from the top left corner. Each side is rich in one material. */
export const SIDES: readonly { name: string; material: Material }[] = [
  { name: 'Haut', material: 'WOOD' },
  { name: 'Droite', material: 'PAPYRUS' },
  { name: 'Bas', material: 'BRONZE' },
  { name: 'Gauche', material: 'FER' },
];

// prettier-ignore
export const TRACK: readonly CaseType[] = [
  'START', 'CONSTRUCTION', 'PROD', 'MARKET', 'BARRACKS', 'TEMPLE', 'PROD', 'RUBY', 'CONSTRUCTION', 'MARKET',
  'ECLIPSE', 'PROD', 'SACRIFICE', 'TEMPLE', 'MARKET', 'REPLAY', 'PROD', 'CONSTRUCTION', 'BARRACKS', 'RUBY',
  'SACRIFICE', 'PROD', 'MARKET', 'TEMPLE', 'CONSTRUCTION', 'PROD', 'RUBY', 'BARRACKS', 'MARKET', 'PROD',
  'ECLIPSE', 'CONSTRUCTION', 'PROD', 'SACRIFICE', 'MARKET', 'REPLAY', 'RUBY', 'PROD', 'TEMPLE', 'BARRACKS',
];

export const CASE_NAMES: Record<CaseType, string> = {
  START: 'Départ',
  PROD: 'Production',
  MARKET: 'Marché',
  CONSTRUCTION: 'Chantier',
  TEMPLE: 'Temple',
  RUBY: 'Rubis',
  BARRACKS: 'Caserne',
  SACRIFICE: 'Sacrifice',
  REPLAY: 'Rejouer',
  ECLIPSE: 'Éclipse',
};

export function isCaseType(name: string | undefined): name is CaseType {
  return name !== undefined && Object.hasOwn(CASE_NAMES, name);
}

export function caseAfter(caseNumber: number, steps: number): number {
  return (caseNumber + steps) % TRACK.length;
}

export function sideOf(caseNumber: number): number {
  return Math.floor(caseNumber / SIDE_LENGTH) % SIDES.length;
}

export function isCorner(caseNumber: number): boolean {
  return caseNumber % SIDE_LENGTH === 0;
}

export function materialAt(caseNumber: number): Material {
  return at(SIDES, sideOf(caseNumber)).material;
}

export function yieldOf(resource: Resource, caseNumber: number, faith: number): number {
  const base = resource === materialAt(caseNumber) ? LOCAL_YIELD : OTHER_YIELD;
  return base + Math.floor(faith / FAITH_PER_YIELD);
}
