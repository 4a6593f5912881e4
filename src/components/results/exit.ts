import { createContext } from 'react';

/** Whether the page around the results has its own way on, which leaves them no need of buttons. */
export const HasOwnExit = createContext(false);
