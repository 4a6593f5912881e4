import { COLOR_NAMES, type ColorName } from '../../protocol/colors';
import { createText, FRENCH, type Text } from '../language/text';
import { messages } from './messages/fr';

export type CommonText = Text<typeof messages>;

const french: CommonText = createText(messages, FRENCH);

export const REMOVED_NAME = french('name.removed');

export function botName(color: ColorName, t = french): string {
  return t('name.bot', { color: t(`color.${color}`) });
}

/** A username as `t` reads it. Only the names that the server gives change; no person can have one. */
export function readName(t: CommonText, username: string): string {
  if (username === REMOVED_NAME) return t('name.removed');
  const color = COLOR_NAMES.find((each) => botName(each) === username);
  return color ? botName(color, t) : username;
}
