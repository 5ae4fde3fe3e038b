import { zlibSync } from 'fflate';
import { ByteBuilder } from '../bytes';

/** Compressing is the largest part of writing a book, and more effort would save only a tenth of its size. */
const COMPRESSION = { level: 2, mem: 1 } as const;

/** The number of an object in the file. */
export type Id = number;

export function ref(id: Id): string {
  return `${id} 0 R`;
}

/** Two bytes, in hexadecimal. */
export function hex(code: number): string {
  return code.toString(16).padStart(4, '0');
}

export function utf16(text: string): string {
  return text.replace(/[^]/g, (unit) => hex(unit.charCodeAt(0)));
}

/** A string for a reader to show. In hexadecimal, no text can end it early. */
export function textString(text: string): string {
  return `<feff${utf16(text)}>`;
}

/** A string of bytes, half as long as in hexadecimal. A bare carriage return would be read as a line feed. */
export function byteString(bytes: string): string {
  return `(${bytes.replace(/[()\\]/g, '\\$&').replaceAll('\r', '\\r')})`;
}

/** The container of a PDF: numbered objects, written as they come, and an index of them at the end. */
export class PdfFile {
  private readonly bytes = new ByteBuilder();
  /** Where each object starts. There is no object 0. */
  private readonly offsets = [0];

  constructor() {
    // The second line tells programs that the file is binary.
    this.bytes.add('%PDF-1.7\n%âãÏÓ\n');
  }

  /** A number for an object that others refer to before it can be written. */
  reserve(): Id {
    return this.offsets.push(0) - 1;
  }

  dictionary(entries: string, id = this.reserve()): Id {
    this.offsets[id] = this.bytes.length;
    this.bytes.add(`${id} 0 obj\n<<${entries}>>\nendobj\n`);
    return id;
  }

  stream(content: string | Uint8Array, entries = ''): Id {
    const id = this.reserve();
    const packed = zlibSync(typeof content === 'string' ? new TextEncoder().encode(content) : content, COMPRESSION);
    this.offsets[id] = this.bytes.length;
    this.bytes.add(`${id} 0 obj\n<</Filter/FlateDecode/Length ${packed.length}${entries}>>\nstream\n`);
    this.bytes.add(packed);
    this.bytes.add('\nendstream\nendobj\n');
    return id;
  }

  close(catalog: Id, info?: Id): Uint8Array {
    const { bytes, offsets } = this;
    const start = bytes.length;
    const index = offsets.map((offset, id) => `${String(offset).padStart(10, '0')} ${id ? '00000 n' : '65535 f'} \n`);
    bytes.add(`xref\n0 ${offsets.length}\n${index.join('')}`);
    bytes.add(
      `trailer\n<</Size ${offsets.length}/Root ${ref(catalog)}${info === undefined ? '' : `/Info ${ref(info)}`}>>\n`,
    );
    bytes.add(`startxref\n${start}\n%%EOF\n`);
    return bytes.join();
  }
}
