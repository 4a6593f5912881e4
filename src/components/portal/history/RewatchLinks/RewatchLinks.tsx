import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button/Button';
import { ButtonRow } from '../../../ui/ButtonRow/ButtonRow';
import { Glyph } from '../../../ui/Glyph/Glyph';
import { Block } from '../../layout/Block/Block';
import { useText } from '../../text/language';
import { LOBBY_TEXT } from '../../text/lobby';

export interface RewatchLinksProps {
  /** Only for someone who had a seat. */
  seatHref?: string;
  publicHref: string;
}

export function RewatchLinks({ seatHref, publicHref }: RewatchLinksProps): ReactElement {
  const text = useText(LOBBY_TEXT);
  return (
    <Block title={text.watchAgain}>
      <ButtonRow>
        {seatHref && (
          <Button variant="primary" href={seatHref}>
            <Glyph name="phone" /> {text.fromMySeat}
          </Button>
        )}
        <Button href={publicHref}>
          <Glyph name="television" /> {text.fromTelevision}
        </Button>
      </ButtonRow>
    </Block>
  );
}
