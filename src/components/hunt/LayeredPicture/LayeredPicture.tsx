import type { ReactElement } from 'react';
import styles from './LayeredPicture.module.scss';

export interface LayeredPictureProps {
  /** The addresses of square pictures, from the back. */
  layers: readonly string[];
  /** What it shows. */
  label: string;
  /** Flips it from left to right. */
  isMirrored?: boolean;
}

export function LayeredPicture({ layers, label, isMirrored }: LayeredPictureProps): ReactElement {
  return (
    <div
      className={styles.picture}
      role="img"
      aria-label={isMirrored ? `${label}, en miroir` : label}
      data-mirrored={isMirrored}
    >
      {[...new Set(layers)].map((layer) => (
        <img key={layer} src={layer} alt="" />
      ))}
    </div>
  );
}
