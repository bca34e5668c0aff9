// A host's dealings with an answer card, through the pages.
import { TestApp } from './test-app';

/** From the open Answer card dialog: the card's link, as a route. */
export function takeCard(app: TestApp): string {
  app.press('Show the code');
  const { value } = app.find<HTMLTextAreaElement>('[aria-label="Link to the answer card"]');
  app.press('Close');
  return `/card?${value.split('card?')[1]}`;
}

export function numberOnStage(app: TestApp): string {
  return app.find('[data-card-number]').textContent;
}

/** On a phone that has stored nothing. */
export async function openCard(app: TestApp, link: string) {
  app.storage.items.clear();
  await app.load(link);
}

/** The answers that the card shows, once it has finished looking. */
export async function answersShown(app: TestApp): Promise<string[]> {
  await app.until(() => !app.text.includes('Looking…'));
  return app.all('[data-answer]').map(({ textContent }) => textContent);
}

export function lookUp(app: TestApp, number: string): Promise<string[]> {
  const box = app.find<HTMLInputElement>('input');
  box.value = number;
  box.dispatchEvent(new Event('input'));
  return answersShown(app);
}
