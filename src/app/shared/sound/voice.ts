/** Apple's list starts with joke voices, so its plain ones are asked for by name. */
const PLAIN_VOICES = /^(Samantha|Daniel|Karen|Moira|Alex)\b/;

/** Some browsers, such as Android's web view, have none. */
export function browserSpeech(): SpeechSynthesis | undefined {
  return window.speechSynthesis;
}

/** The best English voice on this device. Any other kind sends the players' names to a server. */
export function localVoice(): SpeechSynthesisVoice | undefined {
  const voices = (browserSpeech()?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && /^en\b/i.test(lang.replace('_', '-')),
  );
  return (
    voices.find(({ name }) => PLAIN_VOICES.test(name)) ??
    voices.find((voice) => voice.default) ??
    voices.find(({ lang }) => lang.replace('_', '-') === navigator.language) ??
    voices[0]
  );
}

/** The announcer's voice. It speaks one line at a time, and nothing waits for it. */
export class Voice {
  private line?: SpeechSynthesisUtterance;

  constructor(private readonly onSpeaking: (speaking: boolean) => void) {
    // Browsers fetch their list of voices only once it is asked for.
    browserSpeech()?.getVoices();
  }

  /** `volume` is from 0 to 1. */
  say(text: string, volume: number): void {
    this.hush();
    const voice = localVoice();
    if (!voice) return;
    const line = new SpeechSynthesisUtterance(text);
    Object.assign(line, { voice, lang: voice.lang, volume, rate: 1.05 });
    line.onstart = () => this.line === line && this.onSpeaking(true);
    line.onend = line.onerror = () => this.line === line && this.forgetLine();
    this.line = line;
    browserSpeech()?.speak(line);
  }

  /** iOS speaks only after a line has been started by a tap, so call this from one. */
  unlock(): void {
    if (!this.line) this.say('', 0);
  }

  hush(): void {
    if (!this.line) return;
    this.forgetLine();
    browserSpeech()?.cancel();
  }

  private forgetLine(): void {
    this.line = undefined;
    this.onSpeaking(false);
  }
}
