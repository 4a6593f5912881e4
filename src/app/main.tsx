import { startApp } from './start';

void startApp(document.getElementById('root') as HTMLElement);
