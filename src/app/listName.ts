/** Case, spaces and punctuation do not count, and nor does a year's century: NWL23 is “nwl 2023”. */
export function isSameListName(first: string, second: string): boolean {
  const plain = (name: string): string =>
    name
      .normalize('NFC')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, '')
      .replace(/(?<=\p{L})20(?=\d\d(?!\d))/u, '');
  return plain(first) === plain(second);
}
