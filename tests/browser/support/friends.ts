import type { Page } from '@playwright/test';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { expect, watchSeat } from './app';

export const PHONE = { isMobile: true, hasTouch: true };

/** What a camera makes of a QR code on the page. */
export async function scan(page: Page, name: string) {
  const picture = await page.getByRole('img', { name }).screenshot();
  const { data, info } = await sharp(picture)
    .resize(600)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}

export const scanInvitation = (page: Page) => scan(page, 'Code QR de l’invitation');

export async function typeName(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('button', { name: 'Take a seat' }).click();
}

export const seatOf = (page: Page, name: string) =>
  page.getByRole('listitem').filter({ hasText: name });

/** From the link to the waiting room. */
export async function joinAsGuest(page: Page, link: string, name: string) {
  const seat = watchSeat(page);
  await page.goto(link);
  await typeName(page, name);
  await expect(seatOf(page, name)).toContainText('vous, invité');
  seat.userId = seat.state.networkPlayers.find(({ username }) => username === name).userId;
  return seat;
}
