// Put the cursor in an array and run "Wordlane: Score Bowling Game", or select one and hover over it.
export const perfect = [10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10];

export const unfinished = [
  10, // strike
  7, 3, // spare
  8, 1,
];
