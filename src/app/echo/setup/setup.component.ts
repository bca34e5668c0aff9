import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';
import { ChoiceComponent, Choices } from '../../shared/ui/choice.component';
import { LEVEL_NAMES } from '../../data/side-games/echo-record';
import { EchoService } from '../echo.service';
import { LEVELS, Level } from '../../../engine/side-games/echo';
import { PlayersComponent } from './players.component';
import { ScoresComponent } from './scores.component';

const ABOUT: Readonly<Record<Level, string>> = {
  easy: 'Hurries through the start of a long sequence.',
  medium: 'One more light each round.',
  hard: 'A new, longer sequence every round.',
  zen: 'One light, one press.',
};

@Component({
  selector: 'app-echo-setup',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ChoiceComponent, PlayersComponent, ScoresComponent],
  templateUrl: './setup.component.html',
  styleUrl: './setup.component.scss',
})
export class SetupComponent {
  readonly locked = input.required<boolean>();

  protected readonly game = inject(EchoService);
  protected readonly levels: Choices<Level> = LEVELS.map((level) => [level, LEVEL_NAMES[level]]);
  protected readonly about = ABOUT;
  protected readonly dialog = signal<'players' | 'scores' | null>(null);
}
