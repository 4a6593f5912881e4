// The `tablee` command, with this game: serve, record, cut, arena, user, backup…
import { runCli } from 'tablee/server';
import { rules } from './src/rules';

await runCli({ games: [rules], app: 'dist' });
