import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import decoder from 'zxing-wasm/reader/zxing_reader.wasm';

// By default the library would fetch its decoder from a public network.
prepareZXingModule({ overrides: { locateFile: () => decoder } });

const PAUSE_MS = 120;
/** A barcode counts again only once it has been out of view for this many pictures. */
const AWAY_FRAMES = 8;

/** Shows the rear camera in `video`, and reports each barcode that comes into view, until `signal` ends it. */
export async function watchCamera(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onCode: (code: string) => void,
): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment', width: { ideal: 1280 } },
  });
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  const lastSeen = new Map<string, number>();
  try {
    if (signal.aborted || !pen) return;
    video.srcObject = stream;
    await video.play();
    for (let frame = 0; !signal.aborted; frame += 1) {
      Object.assign(canvas, { width: video.videoWidth || 1, height: video.videoHeight || 1 });
      pen.drawImage(video, 0, 0);
      const found = await readBarcodes(pen.getImageData(0, 0, canvas.width, canvas.height));
      // With several in view, nobody can tell which one is meant.
      const isAlone = new Set(found.map(({ text }) => text)).size === 1;
      for (const { text } of signal.aborted ? [] : found) {
        const isNew = frame - (lastSeen.get(text) ?? -Infinity) > AWAY_FRAMES;
        if (isNew && isAlone) onCode(text);
        if (isAlone || !isNew) lastSeen.set(text, frame);
      }
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
