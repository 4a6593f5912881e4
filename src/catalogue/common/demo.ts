/** That of every demo account. Demo mode answers on loopback only. */
export const DEMO_PASSWORD = 'tablee-demo';
export const DEMO_PLAYERS = ['joueur1', 'joueur2', 'joueur3', 'joueur4'];

export interface DemoAccount {
  username: string;
  /** An admin may play too. A visitor may only sign in. */
  role: 'player' | 'admin' | 'visitor';
}

export const DEMO_ACCOUNTS: readonly DemoAccount[] = [
  ...DEMO_PLAYERS.map((username) => ({ username, role: 'player' as const })),
  { username: 'admin', role: 'admin' },
  { username: 'visiteur', role: 'visitor' },
];
