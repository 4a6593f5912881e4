import type { ReactElement } from 'react';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { ButtonRow } from '../../../ui/ButtonRow/ButtonRow';
import { Glyph } from '../../../ui/Glyph/Glyph';
import { Block } from '../../layout/Block/Block';
import { HISTORY_TEXT } from '../../text/history/text';

export interface RewatchLinksProps {
  /** Only for someone who had a seat. */
  seatHref?: string;
  /** Opens the replay as an onlooker saw it, with no hand shown. */
  publicHref: string;
}

export function RewatchLinks({ seatHref, publicHref }: RewatchLinksProps): ReactElement {
  const t = usePortalText(HISTORY_TEXT);
  return (
    <Block title={t('watchAgain')}>
      <ButtonRow>
        {seatHref && (
          <Button variant="primary" href={seatHref}>
            <Glyph name="phone" /> {t('fromMySeat')}
          </Button>
        )}
        <Button href={publicHref}>
          <Glyph name="television" /> {t('fromTelevision')}
        </Button>
      </ButtonRow>
    </Block>
  );
}
