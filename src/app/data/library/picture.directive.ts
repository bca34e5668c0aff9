import { Directive, inject, input, resource } from '@angular/core';
import { svgAddress } from '../../shared/svg-address';
import { LibraryService } from './library.service';

/** Shows the library's picture of a word, offline too: `<img alt="" appPicture="bee" />`. */
@Directive({
  selector: 'img[appPicture]',
  host: { '[attr.src]': 'address.hasValue() ? address.value() : null' },
})
export class PictureDirective {
  readonly appPicture = input.required<string>();

  private readonly library = inject(LibraryService);

  protected readonly address = resource({
    params: this.appPicture,
    loader: async ({ params: word }) => svgAddress(await this.library.picture(word)),
  });
}
