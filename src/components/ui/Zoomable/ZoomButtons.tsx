import type { ReactElement } from 'react';
import { useGameText } from '../../language/catalogue';
import { Button } from '../Button/Button';
import { Glyph } from '../Glyph/Glyph';
import { COMMON_TEXT } from '../text';
import type { Zoom } from './zoom';
import styles from './ZoomButtons.module.scss';

/** The `Buttons` of a `Zoomable`, in its bottom left corner unless `--zoom-inset` says otherwise. */
export function ZoomButtons({ onPress }: { onPress: (move: keyof Zoom) => void }): ReactElement {
  const t = useGameText(COMMON_TEXT);
  return (
    <div className={styles.buttons}>
      <Button size="square" aria-label={t('zoom.closer')} onClick={() => onPress('closer')}>
        <Glyph name="plus" />
      </Button>
      <Button size="square" aria-label={t('zoom.farther')} onClick={() => onPress('farther')}>
        <Glyph name="minus" />
      </Button>
      <Button size="square" aria-label={t('zoom.fit')} onClick={() => onPress('fit')}>
        <Glyph name="fit" />
      </Button>
    </div>
  );
}
