export const LOCAL_VOICE: SpeechSynthesisVoice = {
  name: 'Here',
  voiceURI: 'here',
  lang: 'en-GB',
  localService: true,
  default: false,
};
export const REMOTE_VOICE: SpeechSynthesisVoice = {
  name: 'Far away',
  voiceURI: 'far',
  lang: 'en-US',
  localService: false,
  default: true,
};

/** Replaces the browser's speech for one spec. `queue` holds the lines that it has yet to finish. */
export function fakeSpeech(voices: SpeechSynthesisVoice[]) {
  const queue: SpeechSynthesisUtterance[] = [];
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    speak: (line: SpeechSynthesisUtterance) => queue.push(line),
    cancel: () => queue.splice(0),
  });
  spyOnProperty(window, 'speechSynthesis').and.returnValue(synthesis as unknown as SpeechSynthesis);
  // A real utterance takes only a real voice.
  spyOn(window, 'SpeechSynthesisUtterance').and.callFake(function (text?: string) {
    return { text };
  } as never);
  return {
    queue,
    setVoices(next: SpeechSynthesisVoice[]) {
      voices = next;
      synthesis.dispatchEvent(new Event('voiceschanged'));
    },
  };
}
