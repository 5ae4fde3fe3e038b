// Reads, fixes and rewrites word lists. It knows nothing of grids.
export { acceptWords } from './accept';
export { isTableProblem, tableSections } from './ambiguities';
export { listFixes, listOf } from './fixes';
export { formatList, sortList } from './format';
export { MAX_GUESSED_LENGTH, looksLikeList } from './guess';
export { MAX_WORDS } from './limits';
export { LIST_OPTIONS, type ListOptions } from './options';
export { allProblems, distinctLists, inSection, readLists } from './parse';
export { bodyOf, type Section } from './reading/structure';
export { bareWord, bracketArticle, inCase, spell, wordLabel } from './spelling';
export { splitList } from './split';
export { readListTable, type ListTable } from './tables/read';
export { isVocabulary, LIST_ROLES, type ListRole } from './tables/roles';
export { addedOptions, listEdits, rolesNamed, toList, wordsOf, type TableWord } from './tables/write';
export type { ListRules, ReadList, SourceBook, SourceList, SpelledWord, Word, WordChecks } from './types';
export { hasOption, setOptions } from './writeOptions';
