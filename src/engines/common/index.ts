// What several engines need.
export * from './edit';
export * from './editDistance';
export * from './grid';
export * from './groupBy';
export * from './optionLine';
export * from './optionSpecs';
export * from './phrase';
export * from './problem';
export * from './random';
export * from './rudeFilter';
export * from './rudeWordLists';
export * from './sheet';
export * from './sum';
export * from './text';
export * from './tileSets';
export * from './tiles';
export * from './work';
