import clsx from 'clsx';
import {
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useDeferredValue,
  useRef,
} from 'react';
import { useGameText } from '../../language/catalogue';
import { Button } from '../Button/Button';
import { Glyph } from '../Glyph/Glyph';
import { COMMON_TEXT } from '../text';
import styles from './Carousel.module.scss';
import { useSwiping } from './useSwiping';

export interface CarouselProps {
  /** Names the carousel for screen readers. */
  label: string;
  /** The slides. Cards among them are sized to the carousel's height. */
  children: readonly ReactNode[];
  /** The slide in the middle. */
  index: number;
  /** Given the slide that a swipe, an arrow or a key has reached. */
  onIndexChange: (index: number) => void;
  /** Shown between the arrows, before the slide's number. */
  caption?: ReactNode;
  /** `cards` fan out behind the middle one; `wide` slides fill the width. */
  variant?: 'cards' | 'wide';
  /** Added to its outer element, to place or size it. */
  className?: string;
}

const ARROW_STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

/** Slides to swipe or drag, or to step through by button or key. It fills the height it is given. */
export function Carousel({
  label,
  children,
  index,
  onIndexChange,
  caption,
  variant = 'cards',
  className,
}: CarouselProps): ReactElement {
  const t = useGameText(COMMON_TEXT);
  const track = useRef<HTMLDivElement>(null);
  const gestures = useSwiping();
  // The caption and the scroll answer a tap at once. The slides, which cost more, follow by a frame.
  const settled = useDeferredValue(index);
  // Far slides stay empty, so that a huge hand costs no more than a small one.
  const isDrawn = (at: number): boolean => Math.abs(at - settled) <= 2;

  const exists = (at: number): boolean => at >= 0 && at < children.length;

  function stepByKey(event: KeyboardEvent<HTMLElement>): void {
    const { currentTarget, target, key, altKey, metaKey } = event;
    const step = ARROW_STEPS[key];
    // Alt+Left goes back. A slide's field or dialog keeps its own keys.
    const isMine =
      target instanceof Element &&
      currentTarget.contains(target) &&
      !target.matches('input, select, textarea');
    if (!step || !isMine || altKey || metaKey || event.defaultPrevented) return;
    event.preventDefault();
    if (!exists(index + step)) return;
    // The slide that is left turns inert, and would drop the focus.
    currentTarget.focus();
    onIndexChange(index + step);
  }

  const arrow = (glyph: 'back' | 'next', name: string, target: number): ReactElement => (
    <Button
      size="square"
      aria-label={name}
      aria-disabled={!exists(target)}
      data-control={`slide:${glyph}`}
      onClick={() => exists(target) && onIndexChange(target)}
    >
      <Glyph name={glyph} />
    </Button>
  );

  return (
    <div
      role="group"
      aria-roledescription={t('carousel.role')}
      aria-label={label}
      className={clsx(styles.carousel, styles[variant], className)}
    >
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it moves by key, as a scroller does. */}
      <div
        className={styles.viewport}
        role="group"
        aria-label={t('carousel.scroll')}
        tabIndex={0}
        onKeyDown={stepByKey}
      >
        <div ref={track} className={styles.track}>
          {children.map((slide, at) => (
            <div
              key={at}
              className={styles.slide}
              style={gestures ? undefined : { translate: `${-100 * index}%` }}
              data-side={Math.sign(at - settled)}
              role="presentation"
              onClick={() => at !== index && onIndexChange(at)}
            >
              <div className={styles.content} inert={at !== settled}>
                {isDrawn(at) && slide}
              </div>
            </div>
          ))}
        </div>
      </div>
      {gestures && <gestures.Swiping track={track} index={index} onSwipe={onIndexChange} />}
      <div className={styles.controls}>
        {arrow('back', t('carousel.previous'), index - 1)}
        <p aria-live="polite">
          {caption}{' '}
          <span className={styles.count}>
            {t('carousel.position', { index: index + 1, count: children.length })}
          </span>
        </p>
        {arrow('next', t('carousel.next'), index + 1)}
      </div>
    </div>
  );
}
