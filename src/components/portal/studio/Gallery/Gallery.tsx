import { type ReactElement, useState } from 'react';
import type { Picture } from '../../../../protocol/config';
import { usePortalText } from '../../../language/catalogue';
import { Button } from '../../../ui/Button/Button';
import { Dialog } from '../../../ui/Dialog/Dialog';
import { COMMON_TEXT } from '../../../ui/text';
import { Block } from '../../layout/Block/Block';
import { PRODUCT_TEXT } from '../../text/products/text';
import styles from './Gallery.module.scss';

export interface GalleryProps {
  /** With none, it says "coming soon". */
  pictures?: Picture[];
}

/** A game's pictures. A tap enlarges one. */
export function Gallery({ pictures = [] }: GalleryProps): ReactElement {
  const t = usePortalText(PRODUCT_TEXT);
  const common = usePortalText(COMMON_TEXT);
  const [enlarged, setEnlarged] = useState<Picture>();
  return (
    <Block title={t('pictures')} empty={pictures.length === 0 && t('picturesSoon')}>
      <ul className={styles.gallery}>
        {pictures.map((picture, index) => (
          <li key={index}>
            <button type="button" aria-haspopup="dialog" onClick={() => setEnlarged(picture)}>
              <img src={picture.src} alt={picture.alt} loading="lazy" />
            </button>
          </li>
        ))}
      </ul>
      {enlarged && (
        <Dialog
          title={enlarged.alt}
          variant="bare"
          lang={t.language}
          onClose={() => setEnlarged(undefined)}
        >
          <img src={enlarged.src} alt={enlarged.alt} className={styles.enlarged} />
          <Button onClick={() => setEnlarged(undefined)}>{common('close')}</Button>
        </Dialog>
      )}
    </Block>
  );
}
