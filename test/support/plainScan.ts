/** Finds a rack's words by trying every word in turn: the yardstick for the word graph, in results and in speed. */
export function plainScan(words: readonly string[], rack: string, values: Record<string, number>) {
  const held = new Int8Array(256);
  for (const letter of rack) held[letter.charCodeAt(0)]++;
  const points = Int8Array.from(held, (_, code) => values[String.fromCharCode(code)] || 0);
  const left = new Int8Array(256);
  const found: { word: string; points: number }[] = [];
  for (const word of words) {
    if (word.length > rack.length) continue;
    left.set(held);
    let blanks = held['?'.charCodeAt(0)];
    let sum = 0;
    for (let i = 0; i < word.length && blanks >= 0; i++) {
      if (left[word.charCodeAt(i)]-- > 0) sum += points[word.charCodeAt(i)];
      else blanks--;
    }
    if (blanks >= 0) found.push({ word, points: sum });
  }
  return found.sort((a, b) => b.points - a.points || (a.word < b.word ? -1 : 1));
}
