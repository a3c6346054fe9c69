import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder, Key } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

/* Playwright drives only its own builds of these browsers, so Debian's are driven by WebDriver. */

export const browsers = {
  async Firefox() {
    const driver = await new Builder()
      .forBrowser('firefox')
      .setFirefoxOptions(new firefox.Options().setBinary('/usr/bin/firefox-esr').addArguments('-headless'))
      .setFirefoxService(new firefox.ServiceBuilder(process.env.GECKODRIVER))
      .build();
    return { driver, close: () => driver.quit() };
  },

  async WebKit() {
    // WebKitGTK has no headless mode. Xvfb chooses a free display, and prints its number.
    const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1440x1000x24'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const display = `:${String((await once(screen.stdout, 'data'))[0]).trim()}`;
    const service = new DriverService.Builder('WebKitWebDriver')
      .setLoopback(true)
      .setEnvironment({ ...process.env, DISPLAY: display });
    const port = await findFreePort();
    const server = service.setPort(port).addArguments(`--port=${port}`).build();
    const driver = await new Builder()
      .usingServer(await server.start())
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    return {
      driver,
      close: () =>
        driver
          .quit()
          .finally(() => server.kill())
          .finally(() => screen.kill()),
    };
  },
};

const WAIT_MS = 15_000;

/** Runs in the page: the last visible, usable control of this name, so that one in a dialog comes first. */
function controlNamed(selector, name) {
  return [...document.querySelectorAll(selector)].findLast(
    (element) =>
      (element.getClientRects().length > 0 || element.type === 'file') &&
      !element.disabled &&
      element.ariaDisabled !== 'true' &&
      [element.getAttribute('aria-label'), element.labels?.[0]?.textContent, element.textContent].some(
        (text) => new RegExp(`^(?:${name})$`).test(text?.trim() ?? ''),
      ),
  );
}

/** What a user does, each waiting until it can be done. A name is a pattern for a whole label. */
export function stepsIn(driver) {
  const until = (what, attempt) => {
    let failure = '';
    const tried = () => attempt().catch((error) => void (failure = `${error.name}: ${error.message}`));
    return driver.wait(tried, WAIT_MS, () => `${what} ${failure}`);
  };
  const withControl = (selector, name, act) =>
    until(`No control “${name}”.`, async () => {
      const element = await driver.executeScript(controlNamed, selector, name);
      if (!element) return false;
      await driver.executeScript((each) => each.scrollIntoView({ block: 'center' }), element);
      await act(element);
      return true;
    });
  return {
    until,
    async open(url) {
      await driver.get(url);
      await driver.executeScript(() => {
        window.faults ??= [];
        addEventListener('error', ({ message }) => window.faults.push(message));
        addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
      });
    },
    faults: () => driver.executeScript(() => window.faults ?? []),
    click: (name) =>
      withControl('button, a, input, [role=option], [role=menuitem], [role=checkbox]', name, (element) =>
        element.click(),
      ),
    type: (name, ...keys) =>
      withControl('input, textarea', name, async (element) => {
        await element.click();
        await driver.executeScript((each) => each.select(), element);
        await element.sendKeys(...keys);
      }),
    upload: (name, path) => withControl('input[type=file]', name, (element) => element.sendKeys(path)),
    see: (pattern) =>
      until(`The page does not say ${pattern}.`, async () =>
        pattern.test(await driver.executeScript(() => document.body.innerText)),
      ),
    enterFrame: () => until('No frame.', async () => (await driver.switchTo().frame(0), true)),
    leaveFrame: () => driver.switchTo().defaultContent(),
  };
}

export const { ENTER, TAB } = Key;
