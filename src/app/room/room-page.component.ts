import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { ActivatedRoute, Router } from '@angular/router';
import { tidyCode } from '../../engine/room/protocol';
import { RoomPlace } from '../data/room-places';
import { followLinkQuery } from '../shared/links';
import { RoomVisitComponent } from './room-visit.component';

/** The room that a `#/room` or `#/join` link names. Another link begins a new visit, on a new line. */
@Component({
  selector: 'app-room-page',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RoomVisitComponent],
  template: `
    @for (visit of [visit()]; track visit.number) {
      <app-room-visit
        [arrivesAs]="role"
        [code]="visit.code"
        (entered)="showInAddress($event)"
        (rejoined)="begin(entered ?? '')"
      />
    }
  `,
})
export class RoomPageComponent {
  private readonly router = inject(Router);
  protected entered: string | null = null;

  protected readonly role = inject(ActivatedRoute).snapshot.data['role'] as RoomPlace['role'];
  protected readonly visit = signal({ number: 0, code: '' });

  constructor() {
    followLinkQuery((query) => {
      const code = tidyCode(query.get('room') ?? '');
      if (code !== this.entered) this.begin(code);
    });
  }

  protected begin(code: string): void {
    this.entered = null;
    this.visit.update(({ number }) => ({ number: number + 1, code }));
  }

  /** So that a reload returns to the room. */
  protected showInAddress(code: string): void {
    this.entered = code;
    void this.router.navigate([], { queryParams: { room: code }, replaceUrl: true });
  }
}
