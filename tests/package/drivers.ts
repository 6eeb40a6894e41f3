// Playwright drives only its own builds of Firefox and WebKit. These drive the system's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findProgram } from '../../web/scripts/shell.mjs';

function required(debianPackage, ...names) {
  const path = findProgram(...names);
  if (!path) throw new Error(`${names[0]} is not on PATH. On Debian: apt install ${debianPackage}`);
  return path;
}

export async function firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: required('firefox-esr', 'firefox', 'firefox-esr'),
    // As for a user. Puppeteer would let a page on disk read its neighbours.
    extraPrefsFirefox: { 'security.fileuri.strict_origin_policy': true },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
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

export async function webkit() {
  const port = await freePort();
  const driver = spawn(
    required('xvfb', 'xvfb-run'),
    ['--auto-servernum', required('webkit2gtk-driver', 'WebKitWebDriver'), `--port=${port}`],
    { detached: true, stdio: 'ignore' },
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
      close: () => send('DELETE', session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
