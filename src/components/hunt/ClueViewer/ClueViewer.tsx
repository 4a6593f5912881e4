import { type ReactElement, useState } from 'react';
import { Button } from '../../ui/Button/Button';
import { Glyph } from '../../ui/Glyph/Glyph';
import { Notice } from '../../ui/Notice/Notice';
import { HuntPage } from '../HuntPage/HuntPage';
import { LayeredPicture } from '../LayeredPicture/LayeredPicture';
import styles from './ClueViewer.module.scss';

export interface ClueViewerProps {
  /** The addresses of the book's pictures, in order. */
  pictures: readonly string[];
  /** Asks to leave the page, from the arrow in its header. */
  onBack: () => void;
}

export function ClueViewer({ pictures, onBack }: ClueViewerProps): ReactElement {
  const [at, setAt] = useState(0);
  if (pictures.length === 0) {
    return (
      <HuntPage title="Nouvel indice" kicker="Le livre" onBack={onBack}>
        <Notice tone="warning">Le livre n’a aucune image pour le moment.</Notice>
      </HuntPage>
    );
  }
  return (
    <HuntPage title="Nouvel indice" kicker="Le livre" onBack={onBack}>
      <LayeredPicture key={at} layers={pictures.slice(at, at + 1)} label={`Indice ${at + 1}`} />
      <div className={styles.pager}>
        <Button
          variant="paper"
          aria-label="Précédent"
          disabled={at === 0}
          onClick={() => setAt(at - 1)}
        >
          <Glyph name="back" />
        </Button>
        <p role="status">
          {at + 1} / {pictures.length}
        </p>
        <Button
          aria-label="Suivant"
          variant="primary"
          disabled={at + 1 >= pictures.length}
          onClick={() => setAt(at + 1)}
        >
          <Glyph name="next" />
        </Button>
      </div>
    </HuntPage>
  );
}
