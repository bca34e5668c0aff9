import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { RouterLink } from '@angular/router';
import { DAILY } from '../data/games/daily-record';
import { GAME_LOG } from '../data/games/game-log';
import { PACKS } from '../data/packs/stored-packs';
import { BackupAdviceComponent } from '../data/storage/backup-advice.component';
import { injectStore } from '../data/storage/local-storage.service';
import { TopBarComponent } from '../shared/ui/top-bar.component';
import { BackupComponent } from './backup.component';
import { BestsComponent } from './sections/bests.component';
import { HeadToHeadComponent } from './sections/head-to-head.component';
import { LibraryProgressComponent } from './sections/library-progress.component';
import { PlayersComponent } from './sections/players.component';
import { SoloChartComponent } from './sections/solo-chart.component';
import { playerRecords, rivalries, soloHistories } from './summaries';

@Component({
  selector: 'app-records',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    BackupAdviceComponent,
    BackupComponent,
    BestsComponent,
    HeadToHeadComponent,
    LibraryProgressComponent,
    PlayersComponent,
    RouterLink,
    SoloChartComponent,
    TopBarComponent,
  ],
  styleUrl: './records.component.scss',
  template: `
    <main>
      <app-top-bar heading="Records" />
      @if (players().length) {
        <app-players [players]="players()" />
      } @else {
        <div class="panel welcome">
          <h2>The record book is open</h2>
          <p class="quiet">Finish a game, win or lose, and yours is the first name in it.</p>
          <a class="button primary" routerLink="/">Play a game</a>
        </div>
      }
      <div class="sections">
        @if (histories().length) {
          <app-solo-chart [histories]="histories()" />
        }
        @if (rivalries().length) {
          <app-head-to-head [rivalries]="rivalries()" />
        }
      </div>
      <app-bests />
      <app-library-progress [log]="log()" />
      <app-backup>
        @if (hasMuchToLose()) {
          <app-backup-advice />
        }
      </app-backup>
    </main>
  `,
})
export class RecordsComponent {
  private readonly packs = injectStore(PACKS).value;
  private readonly daily = injectStore(DAILY).value;

  protected readonly hasMuchToLose = computed(
    () => this.packs().length > 0 || this.daily().results.some(({ solved }) => solved),
  );
  protected readonly log = injectStore(GAME_LOG).value;
  protected readonly players = computed(() => playerRecords(this.log()));
  protected readonly rivalries = computed(() => rivalries(this.log()));
  protected readonly histories = computed(() => soloHistories(this.log()));
}
