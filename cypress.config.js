module.exports = {
  e2e: { supportFile: 'cypress/support/e2e.ts' },
  viewportWidth: 1280,
  viewportHeight: 720,
  defaultCommandTimeout: 15_000,
  video: false,
  fixturesFolder: false,
};
