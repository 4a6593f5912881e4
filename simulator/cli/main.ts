#!/usr/bin/env node
import { runCli } from './program';

await runCli();
