const [SPACE, MINUS, POINT, ZERO] = Array.from(' -.0', (character) => character.charCodeAt(0));
/** More than any number needs. */
const NUMBER_ROOM = 24;

/** The operators of one page. They go straight into bytes, since turning numbers into strings took most of the time. */
export class ContentStream {
  private bytes = new Uint8Array(1 << 16);
  private length = 0;
  /** The last operands of each operator that sets something. */
  private readonly settings = new Map<string, string | number>();

  /** Each character is one byte. */
  write(text: string): this {
    const bytes = this.roomFor(text.length);
    for (let index = 0; index < text.length; index++) bytes[this.length++] = text.charCodeAt(index);
    return this;
  }

  /** To two decimals, and with a space after it. */
  number(value: number): this {
    // A PDF viewer would silently skip the rest of the page.
    if (!(Math.abs(value) < 1e7)) throw new RangeError('A drawing has no place on its page.');
    const bytes = this.roomFor(NUMBER_ROOM);
    const signed = Math.round(value * 100) | 0;
    const hundredths = Math.abs(signed);
    if (signed < 0) bytes[this.length++] = MINUS;
    let place = 100;
    while (place * 10 <= hundredths) place *= 10;
    for (let rest = hundredths; place >= 100 || rest > 0; place = (place / 10) | 0) {
      if (place === 10) bytes[this.length++] = POINT;
      bytes[this.length++] = ZERO + ((rest / place) | 0);
      rest %= place;
    }
    bytes[this.length++] = SPACE;
    return this;
  }

  /** Writes an operator such as `w`, unless it would change nothing. */
  set(operator: string, operands: string | number): this {
    if (this.settings.get(operator) === operands) return this;
    this.settings.set(operator, operands);
    return (typeof operands === 'string' ? this.write(operands).write(' ') : this.number(operands))
      .write(operator)
      .write(' ');
  }

  /** Ends the page. Its bytes are valid only until the next is begun. */
  take(): Uint8Array {
    const page = this.bytes.subarray(0, this.length);
    this.length = 0;
    this.settings.clear();
    return page;
  }

  private roomFor(count: number): Uint8Array {
    if (this.length + count > this.bytes.length) {
      const larger = new Uint8Array(2 * (this.length + count));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    return this.bytes;
  }
}
