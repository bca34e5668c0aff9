import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  linkedSignal,
  untracked,
} from '@angular/core';
import { hadItWords, ownResultWords } from '../../../words/watchers';
import { isCrowd } from '../../concentration/wall/seats';
import { WallDirector } from '../../concentration/wall/wall-director';
import { CUES } from '../../shared/sound/cues';
import { RoomService } from '../connection/room.service';
import { RoomSound } from '../room-sound';

/** After the finale: the watchers who had it soonest, and how this device's own did. */
@Component({
  selector: 'app-quickest',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'status', '[attr.data-corner]': 'corner()' },
  styleUrl: './quickest.component.scss',
  template: `
    @if (!hidden() && quickest(); as quickest) {
      <section aria-label="The quickest watchers">
        <h2>{{ hadItWords(quickest) }}</h2>
        @if (quickest.count) {
          <ol>
            @for (one of quickest.named; track one.member) {
              <li [class.own]="one.member === room.me()?.id" [style.--place]="$index">
                <b aria-hidden="true">{{ $index + 1 }}</b>
                <bdi class="name">{{ one.name }}</bdi>
                <span class="closed"> with {{ one.closed }} closed</span>
              </li>
            }
          </ol>
        }
        @if (ownResult(); as words) {
          <p>{{ words }}</p>
        }
        <button type="button" aria-label="Hide the quickest watchers" (click)="hidden.set(true)">
          ×
        </button>
      </section>
    }
  `,
})
export class QuickestComponent {
  protected readonly room = inject(RoomService);
  private readonly scene = inject(WallDirector).scene;

  protected readonly hadItWords = hadItWords;
  protected readonly quickest = computed(() => {
    const { outcome, finale } = this.scene();
    return outcome && !finale ? this.room.latest()?.game?.quickest : undefined;
  });
  protected readonly ownResult = computed(() => ownResultWords(this.room.known().guessing));
  private readonly isDue = computed(() => !!this.quickest());
  /** It may cover the solved rebus. */
  protected readonly hidden = linkedSignal({ source: this.isDue, computation: () => false });
  protected readonly corner = computed(() => {
    const scene = this.scene();
    if (isCrowd(scene)) return scene.turn < 2 ? 'low' : null;
    return scene.turn === 1 ? 'left' : null;
  });

  constructor() {
    const sound = inject(RoomSound);
    effect(() => {
      if (this.isDue()) untracked(() => sound.play(CUES.match));
    });
  }
}
