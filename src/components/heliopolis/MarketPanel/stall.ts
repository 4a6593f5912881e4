import type { HeliopolisLayoutProps } from '../HeliopolisPanel/HeliopolisPanel';

/** What one tab of the market puts in the panel. */
export type Stall = Pick<HeliopolisLayoutProps, 'subtitle' | 'children' | 'dock' | 'buttons'>;
