import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { LIMITS } from '../../engine/packs/pack';

/** Asks what a pack that is yet to be made is called. */
@Component({
  selector: 'app-pack-name',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <label>
      Name of the pack
      <input
        #box
        class="field"
        dir="auto"
        autocomplete="off"
        [placeholder]="otherwise()"
        [maxLength]="limits.nameLength"
        [value]="name() ?? ''"
        (input)="typed.emit(box.value)"
      />
    </label>
  `,
})
export class PackNameComponent {
  readonly name = input.required<string | undefined>();
  /** The name that it gets if none is typed. */
  readonly otherwise = input.required<string>();
  readonly typed = output<string>();

  protected readonly limits = LIMITS;
}
