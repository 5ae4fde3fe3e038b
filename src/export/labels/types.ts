import type { KindName } from '../../engines/puzzles';

/** All that is printed beside the user's own words, in one language. A kind's entry is its default title. */
export interface Labels extends Record<KindName, string> {
  name: string;
  date: string;
  across: string;
  down: string;
  clues: string;
  wordBank: string;
  wordsToFind: string;
  answerKey: string;
  answerKeys: string;
  /** Between two answers that both fit. */
  or: string;
  messageBlank(letters: number): string;
  hiddenMessage(text: string): string;

  // The sentences that the line under a title is made of.
  findWords: string;
  findAnswers: string;
  findUnscrambled: string;
  findUnlisted(count: number): string;
  runStraight: string;
  runDiagonally: string;
  runStraightOrBack: string;
  runDiagonallyOrBack: string;
  firstLettersMarked: string;
  solveClues: string;
  unscrambleClues: string;
  fitWords: string;
  unscramble: string;
  match: string;

  // The parts of a book.
  untitledBook: string;
  largePrint: string;
  allRightsReserved: string;
  introduction: string;
  contents: string;
  howToPlay: string;
  puzzles: string;
  solutions: string;
  solutionOn(page: number): string;
  wordSearchRules: string;
  messageRules: string;
  crosswordRules: string;
  scrambleRules: string;
  matchingRules: string;
  whereSolutionsAre(page: number): string;
}
