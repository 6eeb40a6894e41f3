// Playwright drives only its own builds of Firefox and WebKit. These drive the system's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findProgram } from '../../web/scripts/shell.mjs';

const CONTROL = '\uE009';

function required(debianPackage, ...names) {
  const path = findProgram(...names);
  if (!path) throw new Error(`${names[0]} is not on PATH. On Debian: apt install ${debianPackage}`);
  return path;
}

// Each takes a folder for downloads. `click` takes an XPath and, like `paste`, is a real gesture.

export async function firefox(downloads) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: required('firefox-esr', 'firefox', 'firefox-esr'),
    // As for a user. Puppeteer would let a page on disk read its neighbours.
    extraPrefsFirefox: {
      'security.fileuri.strict_origin_policy': true,
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'pdfjs.disabled': true,
    },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    reload: () => page.reload(),
    click: (path) => page.click(`xpath/${path}`),
    async paste() {
      await page.keyboard.down('Control');
      await page.keyboard.press('v');
      await page.keyboard.up('Control');
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Its session is a private window. */
export async function webkit(downloads) {
  writeFileSync(join(downloads, 'user-dirs.dirs'), `XDG_DOWNLOAD_DIR="${downloads}"\n`);
  const port = await freePort();
  const driver = spawn(
    required('xvfb', 'xvfb-run'),
    ['--auto-servernum', required('webkit2gtk-driver', 'WebKitWebDriver'), `--port=${port}`],
    { detached: true, stdio: 'ignore', env: { ...process.env, XDG_CONFIG_HOME: downloads } },
  );
  const stop = () => process.kill(-driver.pid);

  async function send(method, path, body) {
    const request = { method, body: body && JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => send('GET', '/status')).toPass({ timeout: 30_000 });
    const session = `/session/${(await send('POST', '/session', { capabilities: {} })).sessionId}`;
    return {
      goto: (url) => send('POST', `${session}/url`, { url }),
      evaluate: (script, argument = null) =>
        send('POST', `${session}/execute/sync`, {
          script: `return (${script})(arguments[0]);`,
          args: [argument],
        }),
      reload: () => send('POST', `${session}/refresh`, {}),
      async click(value) {
        const found = await send('POST', `${session}/element`, { using: 'xpath', value });
        await send('POST', `${session}/element/${Object.values(found)[0]}/click`, {});
      },
      paste() {
        const key = (type) => (value) => ({ type, value });
        const actions = [
          ...[CONTROL, 'v'].map(key('keyDown')),
          ...['v', CONTROL].map(key('keyUp')),
        ];
        return send('POST', `${session}/actions`, {
          actions: [{ type: 'key', id: 'keys', actions }],
        });
      },
      close: () => send('DELETE', session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
