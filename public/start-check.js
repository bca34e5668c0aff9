// Says why the game has not started. It is ES5, apart from the app, so that any browser can run it.
(function () {
  /** Between them, these need Chrome 111, Firefox 128 or Safari 16.4, as the style sheets do. */
  function isNewEnough() {
    return (
      'CSS' in window &&
      'registerProperty' in CSS &&
      CSS.supports('color', 'color-mix(in srgb, red, blue)')
    );
  }

  function refuseOldBrowser() {
    var app = document.querySelector('app-root');
    var message = document.getElementById('old-browser');
    if (!app || !message || isNewEnough()) return;
    document.body.removeChild(app);
    message.hidden = false;
  }

  /** By now the app's scripts have all run or failed, and a started app has replaced its splash. */
  function reportFailedStart() {
    var splash = document.querySelector('app-root > .splash');
    if (splash) splash.classList.add('failed');
  }

  if (document.readyState === 'loading') addEventListener('DOMContentLoaded', refuseOldBrowser);
  else refuseOldBrowser();

  if (document.readyState === 'complete') reportFailedStart();
  else addEventListener('load', reportFailedStart);

  // By itself the Retry link would drop the part of the address that names the game.
  addEventListener('click', function (event) {
    if (event.target !== document.querySelector('.stalled a')) return;
    event.preventDefault();
    location.reload();
  });
})();
