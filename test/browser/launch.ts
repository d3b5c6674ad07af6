import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

/** The system's Chromium, kept off the network. `executablePath` is undefined where there is none. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || onPath.find((path) => existsSync(path)),
  args: ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
};
