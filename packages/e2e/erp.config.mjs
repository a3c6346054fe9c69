import { defineConfig } from '@playwright/test';
import journeys from './playwright.config.mjs';

// Setting Tryton up and filling it takes minutes.
export default defineConfig({
  ...journeys,
  testDir: 'erp',
  reporter: 'list',
  workers: 1,
  timeout: 900_000,
});
