import { messages } from '../../catalogue/room/messages/fr';
import { defineCatalogue, useGameText } from '../language/catalogue';
import type { ScreenText } from '../language/screenText';

export const ROOM_TEXT = defineCatalogue({
  fr: messages,
  others: import.meta.glob(['../../catalogue/room/messages/*.ts', '!**/fr.ts']),
});

export const useRoomText = (): ScreenText<typeof messages> => useGameText(ROOM_TEXT);
