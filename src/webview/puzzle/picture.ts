import { useEffect, useRef } from 'preact/hooks';
import type { PuzzleView } from '../../panel/protocol/puzzle';
import { send } from '../host';

/** The longer side of the picture, in pixels: sharp across a slide, or a page at 200 dots an inch. */
const LONGER_SIDE = 2400;

/** Gives the action that copies the puzzle. The extension draws it, but only a page can put a picture on the clipboard. */
export function useCopyAsPicture({ picture }: PuzzleView): (isGridOnly: boolean) => void {
  const deliver = useRef<((svg: string) => void) | undefined>(undefined);
  useEffect(() => {
    if (picture) deliver.current?.(picture.svg);
  }, [picture]);
  return (isGridOnly) => {
    const svg = new Promise<string>((resolve) => (deliver.current = resolve));
    send('puzzle', { type: 'drawPicture', isGridOnly });
    // Browsers let a page write to the clipboard only during a click, so it is handed the promise of a picture.
    Promise.resolve()
      .then(() => navigator.clipboard.write([new ClipboardItem({ 'image/png': svg.then(toPng) })]))
      .then(
        () => send('puzzle', { type: 'pictureCopied' }),
        (error: unknown) => send('puzzle', { type: 'pictureCopied', failure: String(error) }),
      );
  };
}

async function toPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = LONGER_SIDE / Math.max(image.width, image.height);
  const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('No canvas');
  // Black letters on a transparent ground would vanish on a dark slide.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}
