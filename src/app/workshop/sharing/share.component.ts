import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { packToJson } from '../../../engine/packs/files/export-pack';
import { Pack } from '../../../engine/packs/pack';
import { GREETING_LIMITS, Greeting, packToLink } from '../../../engine/packs/links/pack-link';
import { linkFaultWords } from '../../../words/links';
import { download } from '../../shared/download';
import { injectFullAddress } from '../../shared/full-address';
import { LONGEST_FOR_QR, SendLinkComponent } from '../../shared/ui/send-link.component';

/** Some chat apps cut or refuse a message that is longer. */
const LONGEST_FOR_CHAT = 2000;

@Component({
  selector: 'app-share',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [SendLinkComponent],
  templateUrl: './share.component.html',
  styleUrl: './share.component.scss',
})
export class ShareComponent {
  readonly pack = input.required<Pack>();
  readonly greeting = input.required<Greeting>();
  readonly recipient = input('');
  readonly written = output<Greeting>();

  private readonly fullAddress = injectFullAddress();

  protected readonly limits = GREETING_LIMITS;
  protected readonly link = computed(() => packToLink(this.pack(), this.greeting()));

  protected readonly address = computed(() => {
    const link = this.link();
    return link.ok ? this.fullAddress('/shared', { p: link.code }) : '';
  });

  protected readonly warning = computed(() => {
    const [link, { length }] = [this.link(), this.address()];
    if (!link.ok) return linkFaultWords(link);
    if (length > LONGEST_FOR_CHAT)
      return `At ${length.toLocaleString('en-US')} characters, this link is too long for a QR code, and a chat app may cut it off.`;
    return length > LONGEST_FOR_QR ? 'This link is too long for a QR code.' : '';
  });

  protected write(part: keyof Greeting, text: string): void {
    this.written.emit({ ...this.greeting(), [part]: text });
  }

  protected saveFile(): void {
    const file = new Blob([packToJson(this.pack())], { type: 'application/json' });
    download(this.pack().name || 'puzzle', 'json', file);
  }
}
