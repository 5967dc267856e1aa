/** C, E, G and the C above, in hertz. */
const NOTES = [523, 659, 784, 1047];
const NOTE_SECONDS = 0.11;

/** Plays a short rising chord. A device without sound is no reason to stop a game. */
export function playFanfare(): void {
  try {
    if ((navigator.userActivation as UserActivation | undefined)?.hasBeenActive === false) return;
    const audio = new AudioContext();
    NOTES.forEach((frequency, index) => {
      const start = audio.currentTime + index * NOTE_SECONDS;
      const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.5);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.5);
      if (index === NOTES.length - 1) tone.onended = () => void audio.close();
    });
  } catch {
    // Silence will do.
  }
}
