/** A file that is written in pieces. As bytes they stay out of the heap, and have no limit on their length. */
export class ByteBuilder {
  length = 0;
  private readonly pieces: Uint8Array[] = [];
  private readonly encoder = new TextEncoder();

  /** Text goes in as UTF-8. */
  add(piece: string | Uint8Array): void {
    const bytes = typeof piece === 'string' ? this.encoder.encode(piece) : piece;
    this.pieces.push(bytes);
    this.length += bytes.length;
  }

  /** The whole file, after a `head` that could be written only at the end. */
  join(head = ''): Uint8Array {
    const first = this.encoder.encode(head);
    const whole = new Uint8Array(first.length + this.length);
    let offset = 0;
    for (const piece of [first, ...this.pieces]) {
      whole.set(piece, offset);
      offset += piece.length;
    }
    return whole;
  }
}
