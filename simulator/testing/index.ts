// `tablee/testing`: a simulator to drive from a test, and the checks that any game must pass.
export { checkGame, checkItEnds, checkNothingLeaks, type Checks, checkSaveAndLoad } from './checks';
export type { OfferChoice, Player } from './Player';
export { startSimulator, type TestOptions, type TestSimulator } from './simulator';
export type { RecordedTable, SeededTable, TestTable } from './tables';
