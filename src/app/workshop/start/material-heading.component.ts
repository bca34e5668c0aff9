import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { range } from '../../../engine/numbers';
import { PictureDirective } from '../../data/library/picture.directive';
import { MATERIAL_WORDS, Material } from './materials';

/** What each open square of the little wall shows. One with no word shows what is behind it. */
const OPEN_SQUARES: Readonly<Record<Material, Partial<Record<number, string>>>> = {
  phrase: { 2: '', 3: '', 4: '', 7: '', 8: '', 9: '' },
  list: { 2: 'luna', 9: 'moon' },
  photos: { 2: '', 3: '', 5: '', 6: '', 8: '', 9: '' },
};

/** Names a material, beside a little wall that shows what it makes. */
@Component({
  selector: 'app-material-heading',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PictureDirective],
  styleUrl: './material-heading.component.scss',
  template: `
    <div class="wall" aria-hidden="true">
      @if (material() === 'phrase') {
        <div class="behind"><img alt="" appPicture="bee" /><img alt="" appPicture="leaf" /></div>
      } @else if (material() === 'photos') {
        <svg class="behind" viewBox="0 0 100 40">
          <path fill="#7cc4ee" d="M0 0h100v40H0z" />
          <circle fill="#ffe27a" cx="88" cy="9" r="6" />
          <path fill="#5fae5a" d="M0 29q20-9 45 0t55-3v14H0z" />
          <path fill="#e2574c" d="M35 40q1-13 15-13t15 13z" />
          <circle fill="#4a2c1d" cx="50" cy="14" r="11.5" />
          <circle fill="#4a2c1d" cx="38" cy="8" r="4.5" />
          <circle fill="#4a2c1d" cx="62" cy="8" r="4.5" />
          <ellipse fill="#e0a370" cx="50" cy="18" rx="9.5" ry="10" />
          <circle fill="#2b2140" cx="46" cy="16" r="1.2" />
          <circle fill="#2b2140" cx="54" cy="16" r="1.2" />
          <path fill="#fff" d="M45.5 21.5h9a4.5 4 0 0 1-9 0z" />
        </svg>
      }
      @for (square of squares; track square) {
        @let word = open[material()][square];
        <span [class.closed]="word === undefined" [attr.data-shows]="word ?? square"></span>
      }
    </div>
    <h3>{{ words[material()].name }}</h3>
    <p class="quiet">{{ words[material()].makes }}</p>
  `,
})
export class MaterialHeadingComponent {
  readonly material = input.required<Material>();

  protected readonly words = MATERIAL_WORDS;
  protected readonly open = OPEN_SQUARES;
  protected readonly squares = range(10).map((at) => at + 1);
}
