import * as v from 'valibot';

/** `easy` takes what looks best at once. The others look ahead. */
export const BOT_LEVELS = ['easy', 'normal', 'strong'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];
export const botLevelSchema = v.picklist(BOT_LEVELS);
