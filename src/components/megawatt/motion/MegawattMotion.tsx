import type { ReactElement } from 'react';
import type { MegawattState } from '../../../protocol/megawatt';
import type { MotionProps } from '../../frame/game';
import { Motion } from '../../motion/Motion';
import { useTableText } from '../table/text';
import { useText } from '../text';
import { cuesBetween } from './cues';

export default function MegawattMotion(props: MotionProps<MegawattState>): ReactElement {
  const viewer = { userId: props.userId, t: useText(), words: useTableText() };
  return <Motion {...props} cuesBetween={(before, after) => cuesBetween(before, after, viewer)} />;
}
