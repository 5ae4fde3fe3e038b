import { phrase } from '../engines/common';
import type { FontFiles } from '../export/layout/fonts';
import type { FontFile } from '../export/layout/shaping/fontFile';
import { reasonOf } from './errors';

/** A font file that the user has named. */
export interface FontSource {
  /** The file's name, without its folder. */
  name: string;
  /** Reads a file of that folder. */
  read(name: string): Promise<Uint8Array>;
}

/** The font, with its bold if that lies beside it. */
export async function readOwnFont(source: FontSource): Promise<FontFiles['own']> {
  const read = async (name: string): Promise<FontFile> => ({ name, bytes: await source.read(name) });
  try {
    const regular = await read(source.name);
    const bolds = await Promise.allSettled(boldNames(source.name).map(read));
    return { regular, bold: bolds.find((result) => result.status === 'fulfilled')?.value };
  } catch (error) {
    return { problem: phrase('The font “{0}” could not be read: {1}', source.name, reasonOf(error)) };
  }
}

/** As type foundries, macOS and Windows name them: Lora-Bold.ttf, Georgia Bold.ttf, georgiab.ttf and arialbd.ttf. */
function boldNames(name: string): string[] {
  const dot = name.lastIndexOf('.');
  if (dot < 0) return [];
  const [stem, ending] = [name.slice(0, dot), name.slice(dot)];
  if (stem.endsWith('Regular')) return [stem.replace(/Regular$/, 'Bold') + ending];
  return ['-Bold', ' Bold', 'bd', 'b'].map((mark) => stem + mark + ending);
}
