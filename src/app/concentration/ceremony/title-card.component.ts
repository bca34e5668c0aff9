import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { range } from '../../../engine/numbers';
import { REVEAL_SQUARES } from '../../../engine/rounds/reveal/reveal';
import { counted, isolated } from '../../../words/wording';
import { CUES } from '../../shared/sound/cues';
import { Timeline } from '../../shared/timeline';
import { HeraldComponent } from './herald.component';
import { LetterRowComponent } from './letter-row.component';
import { ShrinkToFitComponent } from './shrink-to-fit.component';

/** The start of a show: a wall opens on its title. */
@Component({
  selector: 'app-title-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [HeraldComponent, LetterRowComponent, ShrinkToFitComponent],
  templateUrl: './title-card.component.html',
  styleUrl: './title-card.component.scss',
})
export class TitleCardComponent {
  readonly heading = input('');
  readonly players = input.required<number>();
  readonly teams = input(0);
  /** Null for the whole pack. */
  readonly minutes = input<number | null>(null);

  protected readonly squares = range(REVEAL_SQUARES);
  protected readonly title = computed(() => this.heading() || 'Riddlewall');
  protected readonly facts = computed(() => {
    const [teams, minutes] = [this.teams(), this.minutes()];
    return [
      counted(this.players(), 'player'),
      ...(teams ? [counted(teams, 'team')] : []),
      minutes === null ? 'The whole pack' : `About ${counted(minutes, 'minute')}`,
    ];
  });
  protected readonly news = computed(
    () => `Welcome to ${isolated(this.title())}! ${this.facts().join('. ')}.`,
  );

  constructor() {
    new Timeline({}).play([{ sting: 'title', sound: CUES.fanfare }]);
  }
}
