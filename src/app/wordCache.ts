// Packs a word file, and keeps the graph of a large one so that it is not built again.
import { clip, tileSet, type TileLanguage } from '../engines/common';
import { decodeGraph, encodeGraph, packWords, wordsOfFile, type Graph } from '../engines/lexicon';
import type { Host } from './host';

/** A shorter text is packed in a few hundredths of a second. */
const MIN_CACHED_LENGTH = 200_000;
/** Raise it when the same text comes to give other words or tiles. */
const VERSION = 1;
const NEWLINE = 10;

interface PackedFile {
  graph: Graph;
  /** How many entries the tiles cannot lay, and the first of them. */
  skipped: [count: number, example: string];
}

/**
 * An entry of the cache is a line and then a `.dawg` file, which has its own checksum. The line is a SHA-256 of the
 * text, the language and `skipped`, and then `skipped` itself.
 */
export async function packFile(host: Host, path: string, text: string, language: TileLanguage): Promise<PackedFile> {
  if (text.length < MIN_CACHED_LENGTH) return pack(text, language);
  // A file has one entry for each language, and two digits allow only 256 in all. Files that share one take turns.
  const name = `words-${(await sha256(`${language} ${path}`)).slice(0, 2)}`;
  const key = `${VERSION} ${language} ${await sha256(text)}`;
  const cached = await host
    .readCache?.(name)
    .then((bytes) => decodeEntry(bytes, key))
    .catch(() => undefined);
  if (cached) return cached;
  const packed = pack(text, language);
  await host.writeCache?.(name, await encodeEntry(packed, key, language)).catch(() => undefined);
  return packed;
}

function pack(text: string, language: TileLanguage): PackedFile {
  const { graph, skipped } = packWords(wordsOfFile(text), tileSet(language));
  return { graph, skipped: [skipped.length, clip(skipped.at(0) ?? '')] };
}

async function encodeEntry({ graph, skipped }: PackedFile, key: string, language: TileLanguage): Promise<Uint8Array> {
  const note = skipped.join(' ');
  const line = new TextEncoder().encode(`${await sha256(`${key} ${note}`)} ${note}\n`);
  const file = encodeGraph(graph, language);
  const bytes = new Uint8Array(line.length + file.length);
  bytes.set(line);
  bytes.set(file, line.length);
  return bytes;
}

async function decodeEntry(bytes: Uint8Array, key: string): Promise<PackedFile | undefined> {
  const end = bytes.indexOf(NEWLINE);
  const [sum, count, example] = new TextDecoder().decode(bytes.subarray(0, end)).split(' ');
  if (sum !== (await sha256(`${key} ${count} ${example}`))) return undefined;
  const file = decodeGraph(bytes.subarray(end + 1));
  return file && { graph: file.graph, skipped: [Number(count), example] };
}

async function sha256(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
