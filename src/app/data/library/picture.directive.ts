import { Directive, inject, input } from '@angular/core';
import { loading } from '../../shared/loading';
import { svgAddress } from '../../shared/svg-address';
import { LibraryService } from './library.service';

/** Shows the library's picture of a word, offline too: `<img alt="" appPicture="bee" />`. */
@Directive({
  selector: 'img[appPicture]',
  host: { '[attr.src]': 'address.value()' },
})
export class PictureDirective {
  readonly appPicture = input.required<string>();

  private readonly library = inject(LibraryService);

  protected readonly address = loading(
    async (word) => svgAddress(await this.library.picture(word)),
    this.appPicture,
  );
}
