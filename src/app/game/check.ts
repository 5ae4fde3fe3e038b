import { byPosition, type Problem } from '../../engines/common';
import { unknownWords, type GameRecord } from '../../engines/scrabble';
import type { LexiconSource } from '../lexicons';

/** A record's problems, with a hint for each word that the lexicon of its language lacks. */
export async function checkRecord(record: GameRecord, lexicons: LexiconSource): Promise<Problem[]> {
  const lexicon = record.turns.length > 0 ? await lexicons.get(record.tiles) : undefined;
  return [...record.problems, ...(lexicon ? unknownWords(record, lexicon) : [])].sort(byPosition);
}
