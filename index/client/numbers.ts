/** Reads the numbers that appendNumber in Go's internal/export writes. */
export class Numbers {
  private at = 0;

  constructor(private encoded: string) {}

  left(): boolean {
    return this.at < this.encoded.length;
  }

  next(): number {
    for (let n = 0; ; ) {
      const code = this.encoded.charCodeAt(this.at++);
      if (!(code >= 93)) return n * 57 + code - 35;
      n = n * 32 + code - 93;
    }
  }

  signed(): number {
    const n = this.next();
    return n % 2 ? -(n + 1) / 2 : n / 2;
  }
}
