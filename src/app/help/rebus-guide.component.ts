import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RebusImageComponent } from '../concentration/rebus/rebus-image.component';
import { PictureDirective } from '../data/library/picture.directive';

/** How to read a rebus and its signs. */
@Component({
  selector: 'app-rebus-guide',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PictureDirective, RebusImageComponent],
  templateUrl: './rebus-guide.component.html',
  styleUrl: './rebus-guide.component.scss',
})
export class RebusGuideComponent {
  readonly heading = input.required<string>();
}
