// Chrome refuses to start as root with its sandbox on.
const asRoot = process.getuid?.() === 0;

/** Prints the totals on one plain line, which is easy to find in a long log. */
function TotalsReporter() {
  this.onRunComplete = (_browsers, { success, failed }) =>
    console.log(`\n${success} passed, ${failed} failed`);
}

module.exports = (config) => {
  config.set({
    frameworks: ['jasmine'],
    plugins: [
      require('karma-jasmine'),
      require('karma-chrome-launcher'),
      { 'reporter:totals': ['type', TotalsReporter] },
    ],
    client: { jasmine: { failSpecWithNoExpectations: true, timeoutInterval: 30_000 } },
    // The builder does not serve the files that style sheets refer to.
    proxies: { '/base/media/': '/fonts/' },
    reporters: ['dots', 'totals'],
    listenAddress: '127.0.0.1',
    hostname: '127.0.0.1',
    browserNoActivityTimeout: 120_000,
    browserDisconnectTimeout: 60_000,
    pingTimeout: 60_000,
    browsers: ['Headless'],
    customLaunchers: {
      Headless: {
        base: 'ChromeHeadless',
        flags: [
          '--disable-background-networking',
          '--disable-component-update',
          '--window-size=1440,900',
          ...(asRoot ? ['--no-sandbox'] : []),
        ],
      },
    },
  });
};
