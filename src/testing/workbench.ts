import { Studio } from './studio';

/** Works the workshop's forms in a studio. */
export class Workbench {
  constructor(private readonly studio: Studio) {}

  field(label: string) {
    return this.studio
      .all('label')
      .find(({ textContent }) => textContent.includes(label))!
      .querySelector<HTMLInputElement>('.field')!;
  }

  type(label: string, text: string) {
    this.field(label).value = text;
    for (const event of ['input', 'change'])
      this.field(label).dispatchEvent(new Event(event, { bubbles: true }));
    this.studio.wait(0);
  }

  async write({ answer, rebus }: { answer: string; rebus: string }) {
    this.type('Your phrase', answer);
    this.type('Notation', rebus);
    await this.finished();
  }

  finished() {
    return this.studio.until(() => this.studio.button('Save to pack'));
  }

  shelve(...puzzles: object[]) {
    this.studio.storage.put('packs', [{ id: 'a', name: 'Ours', puzzles, prizes: [] }]);
  }

  /** The puzzles of every stored pack. */
  get saved() {
    return this.studio.storage.data('packs').flatMap(({ puzzles }) => puzzles);
  }
}
