import { HUNT_PATH, type HuntUser } from '../../protocol/hunt';
import { CallFailure, requestInTurn } from '../api/request';
import { config } from '../config';

export const HUNT_PAGE = '/tuTUlu/enigMES';

/** A POST when there is a body, and a GET otherwise. */
export function callHunt<T>(path: string, body?: object): Promise<T> {
  return requestInTurn<T>(body ? 'POST' : 'GET', HUNT_PATH + path, { body, base: config.huntBase });
}

/** Anything but a web address is a path under the hunt's base. */
export function huntAddress(address: string): string {
  return /^https?:\/\//i.test(address) ? address : config.huntBase.replace(/\/$/, '') + address;
}

export function withAddresses({ media, ...user }: HuntUser): HuntUser {
  if (!media) return user;
  return {
    ...user,
    media: {
      ...media,
      layers: media.layers.map(huntAddress),
      clues: media.clues.map(huntAddress),
      trailer: huntAddress(media.trailer),
      video: media.video && huntAddress(media.video),
      taquin: huntAddress(media.taquin),
    },
  };
}

/** Whether the server judged the call, rather than being too busy or out of reach. */
export function isRefusal(error: unknown): boolean {
  const status = (error instanceof CallFailure && error.status) || 0;
  return status >= 400 && status < 500 && status !== 429;
}

export function failureText(error: unknown): string {
  const { status = 500, body } = error instanceof CallFailure ? error : {};
  return status < 500 && typeof body === 'string' && body !== ''
    ? body
    : 'Le serveur ne répond pas. Réessayez.';
}
