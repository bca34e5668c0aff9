import type { Speech, SpeechPart } from './speech';

/** Apple's lists start with joke voices, so its plain English ones are asked for by name. */
const PLAIN_VOICES = /^(Samantha|Daniel|Karen|Moira|Alex)\b/;
const JOKE_VOICES = /^(Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley)\b/;
/** Voices go by older codes too, and name Cantonese as the Chinese of Hong Kong. */
const VOICE_TAGS: Readonly<Record<string, string>> = {
  iw: 'he',
  in: 'id',
  no: 'nb',
  tl: 'fil',
  cmn: 'zh',
  'zh-hk': 'yue',
  'zh-hant': 'zh-tw',
};

/** Some browsers, such as Android's web view, have none. */
export function browserSpeech(): SpeechSynthesis | undefined {
  return window.speechSynthesis;
}

/** A language's best voice on this device. Any other kind sends the players' names to a server. */
export function localVoice(language = 'en'): SpeechSynthesisVoice | undefined {
  const wanted = evenTag(language);
  const voices = (browserSpeech()?.getVoices() ?? []).filter(
    ({ localService, lang }) =>
      localService && evenTag(lang).split('-')[0] === wanted.split('-')[0],
  );
  const serious = voices.filter(({ name }) => !JOKE_VOICES.test(name));
  return (
    serious.find(({ lang }) => wanted.includes('-') && evenTag(lang) === wanted) ??
    serious.find(({ name }) => PLAIN_VOICES.test(name)) ??
    serious.find((voice) => voice.default) ??
    serious.find(({ lang }) => evenTag(lang) === evenTag(navigator.language)) ??
    serious.at(0) ??
    voices.at(0)
  );
}

/** An English voice can make nothing of another script, in a pack that names no language. */
export function voiceFor({ text, language }: SpeechPart): SpeechSynthesisVoice | undefined {
  const isForeign = !language && /\p{L}/u.test(text) && !/\p{sc=Latin}/u.test(text);
  return isForeign ? undefined : localVoice(language);
}

function evenTag(tag: string): string {
  return tag
    .toLowerCase()
    .replaceAll('_', '-')
    .replace(/^zh-\w+|^\w+/, (start) => VOICE_TAGS[start] ?? start);
}

/** It speaks one thing at a time, and nothing waits for it. */
export class Voice {
  /** What is still to be said, in order. */
  private lines: SpeechSynthesisUtterance[] = [];

  constructor(private readonly onSpeaking: (speaking: boolean) => void = () => undefined) {
    // Browsers fetch their list of voices only once it is asked for.
    browserSpeech()?.getVoices();
  }

  /** `volume` is from 0 to 1. A part with no voice is left out. */
  say(speech: Speech, volume: number): void {
    this.hush();
    // The announcer and a reading that was asked for cut each other off too.
    if (browserSpeech()?.speaking) browserSpeech()?.cancel();
    const parts =
      typeof speech === 'string' ? [{ text: speech }] : speech.filter(({ text }) => text);
    const lines = (this.lines = parts.flatMap((part) => lineFor(part, volume) ?? []));
    for (const line of lines) {
      line.onstart = () => this.lines === lines && this.onSpeaking(true);
      line.onend = line.onerror = () => this.lines.at(-1) === line && this.forgetLines();
      browserSpeech()?.speak(line);
    }
  }

  /** iOS speaks only after a line has been started by a tap, so call this from one. */
  unlock(): void {
    if (this.lines.length === 0 && !browserSpeech()?.speaking) this.say('', 0);
  }

  hush(): void {
    if (this.lines.length === 0) return;
    this.forgetLines();
    browserSpeech()?.cancel();
  }

  private forgetLines(): void {
    this.lines = [];
    this.onSpeaking(false);
  }
}

function lineFor(part: SpeechPart, volume: number): SpeechSynthesisUtterance | undefined {
  const voice = voiceFor(part);
  if (!voice) return undefined;
  // A language that is being learnt is not hurried.
  const rate = voice.lang.startsWith('en') ? 1.05 : 0.95;
  const line = new SpeechSynthesisUtterance(part.text);
  return Object.assign(line, { voice, lang: voice.lang, volume, rate });
}
