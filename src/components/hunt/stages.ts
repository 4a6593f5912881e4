// `tablee/hunt/moments`: a guest of the demo hunt, at each stage of it.
import type { HuntUser } from '../../protocol/hunt';
import { huntGuest } from '../stories/hunt';

export const start: { user: HuntUser } = { user: huntGuest(0) };
export const secondLevel: { user: HuntUser } = { user: huntGuest(5) };
export const thirdLevel: { user: HuntUser } = { user: huntGuest(10) };
export const finished: { user: HuntUser } = {
  user: huntGuest(15, { taquin: true, einstein: true }),
};
