import { CASE_TYPES, type CaseType, type Material, type Resource } from '../../protocol/heliopolis';
import { at } from '../lists';
import { FAITH_PER_YIELD, LOCAL_YIELD, OTHER_YIELD } from './figures';

export const SIDE_LENGTH = 10;

/** Clockwise from the top left corner. */
export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export type Side = (typeof SIDES)[number];

/** Each side is rich in one material. */
export const RICH_IN: Record<Side, Material> = {
  top: 'WOOD',
  right: 'PAPYRUS',
  bottom: 'BRONZE',
  left: 'FER',
};

// prettier-ignore
export const TRACK: readonly CaseType[] = [
  'START', 'CONSTRUCTION', 'PROD', 'MARKET', 'BARRACKS', 'TEMPLE', 'PROD', 'RUBY', 'CONSTRUCTION', 'MARKET',
  'ECLIPSE', 'PROD', 'SACRIFICE', 'TEMPLE', 'MARKET', 'REPLAY', 'PROD', 'CONSTRUCTION', 'BARRACKS', 'RUBY',
  'SACRIFICE', 'PROD', 'MARKET', 'TEMPLE', 'CONSTRUCTION', 'PROD', 'RUBY', 'BARRACKS', 'MARKET', 'PROD',
  'ECLIPSE', 'CONSTRUCTION', 'PROD', 'SACRIFICE', 'MARKET', 'REPLAY', 'RUBY', 'PROD', 'TEMPLE', 'BARRACKS',
];

export function isCaseType(name: string | undefined): name is CaseType {
  return CASE_TYPES.some((type) => type === name);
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
  return RICH_IN[at(SIDES, sideOf(caseNumber))];
}

export function yieldOf(resource: Resource, caseNumber: number, faith: number): number {
  const base = resource === materialAt(caseNumber) ? LOCAL_YIELD : OTHER_YIELD;
  return base + Math.floor(faith / FAITH_PER_YIELD);
}
