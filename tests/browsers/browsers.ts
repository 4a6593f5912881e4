import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { Builder, type WebDriver } from 'selenium-webdriver';
import chrome from 'selenium-webdriver/chrome';
import firefox from 'selenium-webdriver/firefox';
import { findFreePort } from 'selenium-webdriver/net/portprober';
import { DriverService } from 'selenium-webdriver/remote';
import { onTestFinished } from 'vitest';
import { findChromium } from '../../scripts/chromium.mjs';
import { CLEAN_ENV } from '../support/process';
import { temporaryFolder } from '../support/simulator';
import { findPrograms } from './programs';

export interface Size {
  width: number;
  height: number;
}

/** Beyond what geckodriver turns off by itself: whatever would call Mozilla. */
const QUIET_FIREFOX = {
  'app.normandy.enabled': false,
  'app.update.auto': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.remote.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
};

const QUIET_CHROMIUM = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

/** WebKit's window is otherwise no narrower than its toolbar's 447 px. */
const NARROW_TOOLBAR = '* { min-width: 0; margin: 0; padding: 0; font-size: 4px; }';

/** A home of its own, so that a browser neither reads the developer's profile nor leaves one. */
function environment(more: Record<string, string> = {}) {
  const folder = temporaryFolder();
  return { ...CLEAN_ENV, HOME: folder, TMPDIR: folder, LANG: 'C.UTF-8', ...more };
}

function quitWithTest(driver: WebDriver) {
  onTestFinished(() => driver.quit());
  return driver;
}

async function openFirefox(size: Size) {
  const [binary, geckodriver] = findPrograms('firefox', 'geckodriver');
  const options = new firefox.Options().setBinary(binary).addArguments('--headless').enableBidi();
  for (const [name, value] of Object.entries(QUIET_FIREFOX)) options.setPreference(name, value);
  // As on a phone, scrollbars take no room.
  options.setPreference('ui.useOverlayScrollbars', 1);
  const service = new firefox.ServiceBuilder(geckodriver).setEnvironment(
    environment({ MOZ_CRASHREPORTER_DISABLE: '1', MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' }),
  );
  const driver = quitWithTest(firefox.Driver.createSession(options, service.build()));
  // Its window cannot be made as narrow as a phone.
  const params = { context: await driver.getWindowHandle(), viewport: size };
  await (await driver.getBidi()).send({ method: 'browsingContext.setViewport', params });
  return driver;
}

async function openChromium(size: Size) {
  const [chromedriver] = findPrograms('chromedriver');
  const options = new chrome.Options()
    .addArguments('--headless', '--hide-scrollbars', ...QUIET_CHROMIUM)
    .addArguments(process.getuid?.() === 0 ? ['--no-sandbox'] : [])
    .setMobileEmulation({ deviceMetrics: { ...size, pixelRatio: 1, mobile: false, touch: false } });
  const binary = findChromium();
  if (binary) options.setChromeBinaryPath(binary);
  const service = new chrome.ServiceBuilder(chromedriver).setEnvironment(environment());
  return quitWithTest(chrome.Driver.createSession(options, service.build()));
}

/** WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number. */
async function startDisplay(xvfb: string) {
  const flags = ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp'];
  const server = spawn(xvfb, flags, { stdio: ['ignore', 'pipe', 'ignore'] });
  onTestFinished(() => void server.kill());
  const [number] = await once(server.stdout, 'data');
  return `:${String(number).trim()}`;
}

async function openWebKit(size: Size) {
  const [webkitDriver, xvfb] = findPrograms('webkitDriver', 'xvfb');
  const env = environment({ DISPLAY: await startDisplay(xvfb), NO_AT_BRIDGE: '1' });
  mkdirSync(`${env.HOME}/.config/gtk-3.0`, { recursive: true });
  writeFileSync(`${env.HOME}/.config/gtk-3.0/gtk.css`, NARROW_TOOLBAR);
  const port = await findFreePort();
  const service = new DriverService(webkitDriver, {
    port,
    args: [`--port=${port}`],
    loopback: true,
    env,
  });
  onTestFinished(() => service.kill());
  const driver = quitWithTest(
    await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await service.start())
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build(),
  );
  const window = driver.manage().window();
  const outer = await window.getRect();
  const inner = await driver.executeScript<number[]>(() => [innerWidth, innerHeight]);
  await window.setRect({
    width: size.width + outer.width - inner[0],
    height: size.height + outer.height - inner[1],
  });
  return driver;
}

/** Each opens a browser that shows pages at a size, and closes with the test. */
export const BROWSERS = { firefox: openFirefox, webkit: openWebKit, chromium: openChromium };
