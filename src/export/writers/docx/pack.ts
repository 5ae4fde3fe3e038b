import { Document, Packer, type Paragraph, type Table } from 'docx';
import { strFromU8, strToU8, unzipSync, Zip, ZipDeflate, type Unzipped } from 'fflate';
import { ByteBuilder } from '../bytes';

const MAIN = 'word/document.xml';
const BODY = '<w:body>';

/** The start of a font is masked with its key. All bytes of this key are the same. */
const FONT_KEY = '{57575757-5757-5757-5757-575757575757}';
const KEY_BYTE = 0x57;
const MASKED_BYTES = 32;

/**
 * Puts pages before what `frame` holds. Each is compressed as it comes: in one piece, the library needs over a gigabyte
 * for a class set of 150, and cannot be cancelled. So a page may refer to styles, but not to images or numbering.
 */
export async function packer(
  frame: Document,
): Promise<{ add(page: (Paragraph | Table)[]): Promise<void>; finish(): Uint8Array }> {
  const { [MAIN]: main, ...others } = await reproducibleFiles(frame);
  const bytes = new ByteBuilder();
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    bytes.add(piece);
  });
  const open = (path: string): ZipDeflate => {
    const file = new ZipDeflate(path);
    // A zip holds local time, so a local date gives the same bytes in every time zone.
    file.mtime = new Date(2000, 0, 1);
    zip.add(file);
    return file;
  };
  for (const [path, data] of Object.entries(others)) open(path).push(data, true);
  const [start, end] = strFromU8(main).split(BODY);
  const body = open(MAIN);
  body.push(strToU8(start + BODY));
  return {
    async add(children) {
      const xml = strFromU8((await filesOf(new Document({ sections: [{ children }] })))[MAIN]);
      body.push(strToU8(xml.slice(xml.indexOf(BODY) + BODY.length, xml.lastIndexOf('<w:sectPr'))));
    },
    finish() {
      body.push(strToU8(end), true);
      zip.end();
      return bytes.join();
    },
  };
}

/** Without the library's dates and random keys, so that the same input gives the same file. */
async function reproducibleFiles(document: Document): Promise<Unzipped> {
  const files = await filesOf(document);
  const replace = (path: string, pattern: RegExp, text: string): void => {
    files[path] = strToU8(strFromU8(files[path]).replace(pattern, text));
  };
  replace('docProps/core.xml', /<dcterms:(created|modified)\b.*?<\/dcterms:\1>/g, '');
  replace('word/fontTable.xml', /(?<=w:fontKey=")[^"]+/g, FONT_KEY);
  for (const [index, { data }] of document.FontTable.files.entries())
    files[`word/fonts/font${index + 1}.odttf`].set(data.subarray(0, MASKED_BYTES).map((byte) => byte ^ KEY_BYTE));
  return files;
}

async function filesOf(document: Document): Promise<Unzipped> {
  return unzipSync(await Packer.pack(document, 'uint8array'));
}
