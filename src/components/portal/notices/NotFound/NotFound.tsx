import type { ReactElement } from 'react';
import { gameIcon } from '../../../../catalogue/gameIcon';
import { Button } from '../../../ui/Button/Button';
import { Sheet } from '../../layout/Sheet/Sheet';
import { useText } from '../../text/language';
import { SHELL_TEXT } from '../../text/shell';

export function NotFound(): ReactElement {
  const text = useText(SHELL_TEXT);
  return (
    <Sheet title={text.notFoundTitle} subject={gameIcon('camel')} sky="sand">
      <p>{text.notFound}</p>
      <Button variant="primary" href="/">
        {text.backHome}
      </Button>
    </Sheet>
  );
}
