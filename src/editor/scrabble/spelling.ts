import type * as vscode from 'vscode';
import { findMisspellings } from '../../app/spelling/misspellings';
import { clip } from '../../engines/common';
import type { Finding } from '../shared/diagnostics';
import { t } from '../shared/l10n';
import { bookOf } from '../wordList/books';
import type { Lexicons } from './lexicons';
import { defaultTiles } from './tilesAt';

/** Points out the words of a list that its language's lexicon does not know. */
export async function spellingFindings(document: vscode.TextDocument, lexicons: Lexicons): Promise<Finding[]> {
  return (await findMisspellings(bookOf(document), lexicons, defaultTiles(document))).map(
    ({ problem, word, language, fixes }) => ({
      problem,
      fixes: () => [
        ...fixes(),
        {
          title: t('Add “{0}” to my words', clip(word)),
          command: 'wordlane.addToMyWords',
          arguments: [word, language],
        },
      ],
    }),
  );
}
