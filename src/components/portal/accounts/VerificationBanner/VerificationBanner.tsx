import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { Button } from '../../../ui/Button/Button';
import { Token } from '../../../ui/Token/Token';
import { Banner } from '../../layout/Banner/Banner';
import { useText } from '../../text/language';
import { STUDIO_TEXT } from '../../text/studio';

export interface VerificationBannerProps {
  email: string;
  onResend: () => void;
}

export function VerificationBanner({ email, onResend }: VerificationBannerProps): ReactElement {
  const text = useText(STUDIO_TEXT);
  return (
    <Banner
      picture={<Token color="#FFC24B" icon={gameIcon('envelope')} size={48} />}
      title={text.notVerified}
      detail={email}
    >
      <Button size="small" variant="primary" onClick={onResend}>
        {text.resend}
      </Button>
    </Banner>
  );
}
