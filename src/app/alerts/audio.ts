let audio: AudioContext | undefined;

/** A call or a locked screen leaves WebKit's context "interrupted", and it does not always recover. */
export function wakeAudio(): AudioContext {
  if (!audio || audio.state === 'closed') audio = new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => undefined);
  return audio;
}

export interface Note {
  hertz: number;
  /** The pitch that it slides to. */
  to?: number;
  /** In seconds, as is its length. */
  at: number;
  length: number;
  volume: number;
  type?: OscillatorType;
}

/** Each note is struck, and dies away. */
export function playNotes(notes: readonly Note[]): void {
  const context = wakeAudio();
  for (const { hertz, to = hertz, at, length, volume, type } of notes) {
    const start = context.currentTime + at;
    const [note, gain] = [new OscillatorNode(context, { type }), new GainNode(context)];
    note.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, start + length);
    gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + length);
    note.connect(gain).connect(context.destination);
    note.start(start);
    note.stop(start + length);
  }
}
