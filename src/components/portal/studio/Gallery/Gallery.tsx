import { type ReactElement, useContext, useState } from 'react';
import type { Picture } from '../../../../protocol/config';
import { Button } from '../../../ui/Button/Button';
import { Dialog } from '../../../ui/Dialog/Dialog';
import { Block } from '../../layout/Block/Block';
import { LanguageContext, useText } from '../../text/language';
import { PRODUCT_TEXT } from '../../text/products';
import styles from './Gallery.module.scss';

export interface GalleryProps {
  /** With none, it says "coming soon". */
  pictures?: Picture[];
}

/** A game's pictures. A tap enlarges one. */
export function Gallery({ pictures = [] }: GalleryProps): ReactElement {
  const text = useText(PRODUCT_TEXT);
  const language = useContext(LanguageContext);
  const [enlarged, setEnlarged] = useState<Picture>();
  return (
    <Block title={text.pictures} empty={pictures.length === 0 && text.picturesSoon}>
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
          lang={language}
          onClose={() => setEnlarged(undefined)}
        >
          <img src={enlarged.src} alt={enlarged.alt} className={styles.enlarged} />
          <Button onClick={() => setEnlarged(undefined)}>{text.close}</Button>
        </Dialog>
      )}
    </Block>
  );
}
