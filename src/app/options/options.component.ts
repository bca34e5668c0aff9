import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  inject,
  output,
  signal,
} from '@angular/core';
import { toggleFullScreen } from '../shared/screen';
import { CUES } from '../shared/sound/cues';
import { SoundService } from '../shared/sound/sound.service';
import { browserSpeech, localVoice } from '../shared/sound/voice';
import { ChoiceComponent, ChoiceList } from '../shared/ui/choice.component';
import { DialogComponent } from '../shared/ui/dialog.component';
import { Popup, PopupService } from '../shared/ui/popups';
import { Pace, Settings } from '../data/settings';
import { SettingsService } from '../data/settings.service';

@Component({
  selector: 'app-options',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ChoiceComponent, DialogComponent],
  templateUrl: './options.component.html',
  styleUrl: './options.component.scss',
})
export class OptionsComponent implements Popup {
  readonly closed = output();

  protected readonly settings = inject(SettingsService);
  protected readonly popups = inject(PopupService);
  protected readonly canFillScreen = document.fullscreenEnabled;
  protected readonly toggleFullScreen = toggleFullScreen;
  protected readonly hasVoice = signal(!!localVoice());
  private readonly sound = inject(SoundService);

  protected readonly looks: ChoiceList<Settings['look']> = [
    ['classic', 'Classic'],
    ['syndicated', 'Syndicated'],
  ];
  protected readonly paces: ChoiceList<Pace> = [
    ['relaxed', 'Relaxed'],
    ['normal', 'Normal'],
    ['quick', 'Quick'],
  ];

  constructor() {
    // The list of voices may arrive later.
    const look = (): void => this.hasVoice.set(!!localVoice());
    browserSpeech()?.addEventListener('voiceschanged', look);
    inject(DestroyRef).onDestroy(() => browserSpeech()?.removeEventListener('voiceschanged', look));
  }

  protected switchAnnouncer(announcer: boolean): void {
    this.settings.change({ announcer });
    // Settings reach the speaker only with the next render, too late for the sample.
    this.sound.options = this.settings.soundOptions();
    this.sound.say('Welcome to Riddlewall!');
  }

  protected playSample(): void {
    this.sound.play(CUES.match);
  }
}
