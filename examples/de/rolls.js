// Den Cursor in ein Array setzen und „Wordlane: Bowlingspiel werten“ ausführen, oder eines markieren und darauf zeigen.
export const perfekt = [10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10];

export const angefangen = [
  10, // Strike
  7, 3, // Spare
  8, 1,
];
