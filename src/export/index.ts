// The entry of dist/export.js, which is loaded on the first export.
export { exportGames } from './bowling';
export { exportBooklet } from './puzzles';
