import { useEffect, useState } from 'preact/hooks';
import { announce } from '../page';

const FLASH_MS = 2500;

/** A short answer to a move, with whatever the board should mark meanwhile. */
export interface Flash<Mark = unknown> {
  text: string;
  mark?: Mark;
}

/** A flash is announced to screen readers at once, and shown for a moment. Passing none ends the last one early. */
export function useFlash<Mark>(): [Flash<Mark> | undefined, (flash?: Flash<Mark>) => void] {
  const [flash, setFlash] = useState<Flash<Mark> | undefined>(undefined);
  useEffect(() => {
    if (!flash) return undefined;
    const timer = setTimeout(() => setFlash(undefined), FLASH_MS);
    return () => clearTimeout(timer);
  }, [flash]);
  return [
    flash,
    (next) => {
      if (next) announce(next.text);
      setFlash(next);
    },
  ];
}
