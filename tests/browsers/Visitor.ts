import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { By, error, type WebDriver, type WebElement } from 'selenium-webdriver';
import { expect } from 'vitest';
import type { Size } from './browsers';

const PATIENCE_MS = 30_000;

/** What a person gets over by looking again: a control that was redrawn, or is still covered. */
const PASSING = [
  error.ElementClickInterceptedError,
  error.ElementNotInteractableError,
  error.NoSuchElementError,
  error.StaleElementReferenceError,
];

export const named = (name: string) =>
  By.xpath(
    `//*[self::button or self::a][starts-with(normalize-space(), "${name}") or @aria-label="${name}"]`,
  );

/** Someone at a browser, whose screens are checked and pictured into a folder. */
export class Visitor {
  private pictures = 0;

  constructor(
    readonly driver: WebDriver,
    private readonly size: Size,
    private readonly folder: string,
  ) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
  }

  /** Waits for an element, and uses it. */
  async use<T>(locator: By, use: (element: WebElement) => Promise<T>): Promise<T> {
    let failure: unknown;
    const attempt = async () => {
      try {
        return [await use(await this.driver.findElement(locator))];
      } catch (cause) {
        if (!PASSING.some((kind) => cause instanceof kind)) throw cause;
        failure = cause;
        return undefined;
      }
    };
    const explain = () => `${locator}: ${failure}`;
    return (await this.driver.wait(attempt, PATIENCE_MS, explain, 50))[0];
  }

  see(locator: By) {
    return this.use(locator, (element) => element.getTagName());
  }

  async tap(locator: By) {
    await this.settle();
    await this.use(locator, (element) => this.press(element));
  }

  /** Presses what a hint lights, up to Oui. */
  async followTheLight(beforeYes: () => Promise<void>) {
    for (let control; control !== 'yes';) {
      await this.settle();
      control = await this.use(By.css('[data-lit]'), async (element) => {
        const name = await element.getDomAttribute('data-control');
        if (name === 'yes') await beforeYes();
        await this.press(element);
        return name;
      });
    }
  }

  async picture(name: string) {
    const file = `${this.folder}/${String(++this.pictures).padStart(2, '0')}-${name}.png`;
    writeFileSync(file, await this.driver.takeScreenshot(), 'base64');
  }

  /** Pictures the screen, which must have met no error and must not scroll sideways. */
  async check(name: string) {
    await expect.poll(() => this.driver.findElements(By.css('[data-motion] > *'))).toHaveLength(0);
    await this.settle();
    await this.picture(name);
    const found = await this.driver.executeScript(() => {
      const { scrollWidth, clientWidth } = document.documentElement;
      return {
        width: innerWidth,
        height: innerHeight,
        overflow: scrollWidth - clientWidth,
        errors: sessionStorage.getItem('pageErrors') ?? '',
      };
    });
    expect(found, name).toEqual({ ...this.size, overflow: 0, errors: '' });
  }

  /** With the pointer, since WebKit's driver refuses to click a group of shapes such as a map's cell. */
  private async press(element: WebElement) {
    const centre = await this.driver.executeScript<{ x: number; y: number } | null>(
      (target: Element) => {
        const reach = () => {
          const { left, top, width, height } = target.getBoundingClientRect();
          const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
          // A piece may have a layer of its own over its control.
          const piece = target.closest('[data-piece]') ?? target;
          return piece.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
        };
        if (!reach()) target.scrollIntoView({ block: 'center', behavior: 'instant' });
        return reach();
      },
      element,
    );
    if (!centre) throw new error.ElementClickInterceptedError('something else is at its centre');
    await this.driver
      .actions()
      .move({ ...centre, duration: 0 })
      .press()
      .release()
      .perform();
  }

  /** Waits until the fonts have come and no transition runs. What loops or lingers is left to run. */
  private async settle() {
    const isStill = (done: (answer: boolean) => void) => {
      const isBrief = ({ playState, effect }: Animation) =>
        playState === 'running' && Number(effect.getComputedTiming().endTime) < 1000;
      const look = () =>
        done(document.fonts.status === 'loaded' && !document.getAnimations().some(isBrief));
      requestAnimationFrame(() => requestAnimationFrame(look));
    };
    await expect.poll(() => this.driver.executeAsyncScript(isStill)).toBe(true);
  }
}
