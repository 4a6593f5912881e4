import type { ReactElement } from 'react';
import { useTextIn } from '../../language/catalogue';
import type { Language } from '../../language/contexts';
import { Glyph } from '../../ui/Glyph/Glyph';
import { COMMON_TEXT } from '../../ui/text';
import styles from './LanguageOffer.module.scss';

export interface LanguageOfferProps {
  /** The language that is offered, and in which the offer is made. */
  language: Language;
  onAccept: () => void;
  onDecline: () => void;
}

/** One line for someone whose browser is not French. It covers nothing, and takes no focus. */
export function LanguageOffer({ language, onAccept, onDecline }: LanguageOfferProps): ReactElement {
  const t = useTextIn(COMMON_TEXT, language);
  return (
    <div lang={language} className={styles.offer}>
      <button type="button" className={styles.accept} onClick={onAccept}>
        {t('language.offer')}
      </button>
      <button type="button" aria-label={t('language.decline')} onClick={onDecline}>
        <Glyph name="close" size={16} />
      </button>
    </div>
  );
}
