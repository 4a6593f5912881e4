import { createApp } from 'tablee/app';
import { screens } from './screens';

void createApp({ games: [screens] });
