import { chromiumOptions } from '../support/browsers.js';

export default {
  testDir: '.',
  outputDir: '../../build/playwright',
  reporter: 'list',
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  use: { launchOptions: chromiumOptions(), viewport: { width: 1280, height: 800 }, actionTimeout: 15_000 },
};
