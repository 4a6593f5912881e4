import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Token } from '../../../ui/Token/Token';
import { Banner } from '../../layout/Banner/Banner';
import { STUDIO_TEXT } from '../../text/studio/text';

export interface VerificationBannerProps {
  /** The address that still has to be confirmed. */
  email: string;
  /** Asks for another message with the link. */
  onResend: () => void;
}

export function VerificationBanner({ email, onResend }: VerificationBannerProps): ReactElement {
  const t = usePortalText(STUDIO_TEXT);
  return (
    <Banner
      picture={<Token color="#FFC24B" icon={gameIcon('envelope')} size={48} />}
      title={t('notVerified')}
      detail={email}
    >
      <Button size="small" variant="primary" onClick={onResend}>
        {t('resend')}
      </Button>
    </Banner>
  );
}
