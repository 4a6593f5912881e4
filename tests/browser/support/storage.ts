import type { Page } from '@playwright/test';

/** Ways in which a browser refuses to keep anything. */
export const BROKEN_STORAGE = {
  /** As Safari does with "Block All Cookies". */
  blocked: (page: Page) =>
    page.addInitScript(() => {
      for (const area of ['localStorage', 'sessionStorage'])
        Object.defineProperty(window, area, {
          get() {
            throw new DOMException('The operation is insecure.', 'SecurityError');
          },
        });
    }),
  full: (page: Page) =>
    page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
      };
    }),
};
