import { useEffect, useEffectEvent } from 'react';
import type { Language } from '../../components/language/contexts';
import { requestInTurn } from '../api/request';
import { isChoiceNew, markChoiceTold } from '../language/choices';
import { useSession } from './session';

/** Tells the server the language that a signed-in person chose, so that their mail follows it. */
export function useAccountLanguage(chosen: Language | undefined): void {
  const { user, token, update } = useSession();
  const known = user?.language;
  const isSignedIn = !!user;
  const onSaved = useEffectEvent((sentWith: string, language: Language) => {
    markChoiceTold(language);
    if (sentWith === token) update({ language });
  });
  useEffect(() => {
    if (!isSignedIn || !token || !chosen) return;
    if (known === chosen) return markChoiceTold(chosen);
    if (known && !isChoiceNew()) return;
    requestInTurn('POST', '/userinfo/language', { body: { language: chosen }, token }).then(
      () => onSaved(token, chosen),
      // The choice is still new at the next visit, which tries again.
      () => undefined,
    );
  }, [isSignedIn, known, token, chosen]);
}
