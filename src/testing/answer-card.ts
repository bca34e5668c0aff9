// A host's dealings with an answer card, through the pages.
import { Studio } from './studio';

/** From the open Answer card dialog: the card's link, as a route. */
export function takeCard(studio: Studio): string {
  studio.press('Show the code');
  const { value } = studio.find<HTMLTextAreaElement>('[aria-label="Link to the answer card"]');
  studio.press('Close');
  return `/card?${value.split('card?')[1]}`;
}

export function numberOnStage(studio: Studio): string {
  return studio.find('[data-card-number]').textContent;
}

/** On a phone that has stored nothing. */
export async function openCard(studio: Studio, link: string) {
  studio.storage.items.clear();
  await studio.load(link);
}

/** The answers that the card shows, once it has finished looking. */
export async function answersShown(studio: Studio): Promise<string[]> {
  await studio.until(() => !studio.text.includes('Looking…'));
  return studio.all('[data-answer]').map(({ textContent }) => textContent);
}

export function lookUp(studio: Studio, number: string): Promise<string[]> {
  const box = studio.find<HTMLInputElement>('input');
  box.value = number;
  box.dispatchEvent(new Event('input'));
  return answersShown(studio);
}
